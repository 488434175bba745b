// The secret that opens the studio. Unlike a cookie, localStorage is kept apart for each port.

const KEY = "mazeprint-token";

const given = new URLSearchParams(location.search).get("token");

/** Stores the token from the address, for a reload and for other tabs. */
export function keepToken() {
  try {
    if (given) localStorage.setItem(KEY, given);
  } catch {
    // The browser is set to store nothing. This page still has the token until it is left.
  }
}

/** Returns the newest token, so that a tab outlives a studio that is restarted on its port. */
export function token() {
  try {
    return localStorage.getItem(KEY) ?? given ?? "";
  } catch {
    return given ?? "";
  }
}

/**
 * Returns the address with a signature, which opens that one address and nothing else.
 * @param {string} address
 */
export async function signed(address) {
  const encoder = new TextEncoder();
  const method = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", encoder.encode(token()), method, false, [
    "sign",
  ]);
  const bytes = new Uint8Array(await crypto.subtle.sign(method, key, encoder.encode(address)));
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return `${address}&signature=${digits.join("")}`;
}
