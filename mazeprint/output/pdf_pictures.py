"""Puts the pictures of the user's PDF in the book's inks.

PDFium draws each one, since it knows every colour space, depth and key colour that there is.
"""

import zlib
from io import BytesIO
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    ContentStream,
    DictionaryObject,
    NameObject,
    NullObject,
    NumberObject,
    StreamObject,
)

from mazeprint.output.inks import Inks
from mazeprint.output.pdf_recolor import CMYK, GREY, parts_of

INLINE = b"INLINE IMAGE"  # pypdf's name for the operator.
_SPACES = {"L": "/DeviceGray", "CMYK": "/DeviceCMYK"}
_PLAIN_SPACES = {GREY: "/DeviceGray", CMYK: "/DeviceCMYK"}
_JPEG_QUALITY = 92


class Encoded(NamedTuple):
    data: bytes
    entries: dict[str, Any]
    # With its key: a mask in place of a key colour or of an alpha channel, which the inks lose.
    mask: "tuple[str, Encoded] | None" = None


def recolored_picture(stream: Any, inks: Inks) -> Encoded | None:
    """None if it can stay as it is. The caller keeps any mask that is a picture itself."""
    if not _needs_inks(inks) or ("/ImageMask" in stream and stream["/ImageMask"].value):
        return None
    space = stream["/ColorSpace"] if "/ColorSpace" in stream else NameObject("")
    if isinstance(space, list) and space[0] == "/Indexed" and _suits(space[1].get_object(), inks):
        return None
    parts = parts_of(space)
    if parts == GREY or (parts == CMYK and inks.color):  # Only a profile must go.
        entries = {key: stream.raw_get(key) for key in stream}
        return Encoded(stream._data, entries | {"/ColorSpace": NameObject(_PLAIN_SPACES[parts])})
    bare = StreamObject()
    bare.set_data(stream._data)
    has_key_color = "/Mask" in stream and isinstance(stream["/Mask"], list)
    # Its soft edges were blended with a colour. Drawn with its mask, it comes out without that.
    soft_mask = stream.get("/SMask", NullObject()).get_object()
    has_a_matte = isinstance(soft_mask, dict) and "/Matte" in soft_mask
    masks = {"/SMask"} if has_key_color else {"/SMask", "/Mask"}
    if has_a_matte:
        masks.remove("/SMask")
    bare.update({NameObject(key): stream.raw_get(key) for key in stream.keys() - masks})
    size = int(stream["/Width"]), int(stream["/Height"])
    drawn = _drawn(b"/It Do", size, {"/XObject": DictionaryObject({NameObject("/It"): bare})})
    is_a_photo = any(name in str(stream.get("/Filter")) for name in ("/DCTDecode", "/JPXDecode"))
    encoded = _encoded(inks.convert(drawn), as_jpeg=is_a_photo)
    if has_key_color:
        return encoded._replace(mask=("/Mask", _stencil(drawn)))
    if has_a_matte or stream.get("/SMaskInData"):
        return encoded._replace(mask=("/SMask", _encoded(drawn.getchannel("A"), as_jpeg=False)))
    if drawn.getbbox() is None:
        raise ValueError("a picture cannot be drawn")
    return encoded


def recolored_inline(operands: Any, spaces: Any, inks: Inks) -> Any:
    """For a picture that stands among a page's operators."""
    settings = operands["settings"]
    space = settings.get("/CS", settings.get("/ColorSpace"))
    if not _needs_inks(inks) or space in (None, "/G", "/DeviceGray"):
        return operands
    size = (
        int(settings.get("/W", settings.get("/Width"))),
        int(settings.get("/H", settings.get("/Height"))),
    )
    content = ContentStream(None, None)
    content.operations = [(operands, INLINE)]
    image = inks.convert(
        _drawn(content.get_data(), size, {"/ColorSpace": DictionaryObject(spaces)})
    )
    entries = _entries(image.size, 8) | {
        "/ColorSpace": NameObject(_SPACES[image.mode]),
        "/Filter": NameObject(
            "/ASCIIHexDecode"
        ),  # Raw bytes might spell the operator that ends it.
    }
    named = DictionaryObject(
        {NameObject(key): entries[key] for key in entries if key != "/Subtype"}
    )
    return {"settings": named, "data": image.tobytes().hex().encode() + b">\n"}


def _suits(space: Any, inks: Inks) -> bool:
    return bool(space == "/DeviceGray" or (space == "/DeviceCMYK" and inks.color))


def _needs_inks(inks: Inks) -> bool:
    return not inks.color or bool(inks.total_ink)


def _drawn(
    code: bytes, size: tuple[int, int], resources: dict[str, DictionaryObject]
) -> Image.Image:
    """A pixel for each of its own, and clear where it paints nothing."""
    writer = PdfWriter()
    page, content = writer.add_blank_page(*size), ContentStream(None, None)
    own = DictionaryObject({NameObject(kind): named for kind, named in resources.items()})
    page[NameObject("/Resources")] = own = own.clone(writer)
    for name, picture in own.get("/XObject", {}).items():
        own["/XObject"][name] = writer._add_object(picture)  # type: ignore[index]
    content.set_data(b"%d 0 0 %d 0 0 cm %b" % (*size, code))
    page.replace_contents(content)
    writer.write(file := BytesIO())
    with pypdfium2.PdfDocument(file.getvalue()) as pdf:
        image: Image.Image = (
            pdf[0].render(fill_color=(255, 255, 255, 0), rev_byteorder=True).to_pil()
        )
        return image.copy()


def _encoded(image: Image.Image, *, as_jpeg: bool) -> Encoded:
    entries = _entries(image.size, 8) | {"/ColorSpace": NameObject(_SPACES[image.mode])}
    if not as_jpeg:
        return Encoded(
            zlib.compress(image.tobytes()), entries | {"/Filter": NameObject("/FlateDecode")}
        )
    image.save(jpeg := BytesIO(), "JPEG", quality=_JPEG_QUALITY)
    if image.mode == "CMYK":  # Pillow inverts such a file, as Photoshop does.
        entries["/Decode"] = ArrayObject(map(NumberObject, (1, 0) * CMYK))
    return Encoded(jpeg.getvalue(), entries | {"/Filter": NameObject("/DCTDecode")})


def _stencil(image: Image.Image) -> Encoded:
    is_clear = image.getchannel("A").point(lambda alpha: 255 * (alpha < 128), "1")
    entries = {"/ImageMask": BooleanObject(True), "/Filter": NameObject("/FlateDecode")}
    return Encoded(zlib.compress(is_clear.tobytes()), _entries(image.size, 1) | entries)


def _entries(size: tuple[int, int], bits: int) -> dict[str, Any]:
    return {
        "/Subtype": NameObject("/Image"),
        "/Width": NumberObject(size[0]),
        "/Height": NumberObject(size[1]),
        "/BitsPerComponent": NumberObject(bits),
    }
