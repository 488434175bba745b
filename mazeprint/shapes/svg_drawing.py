"""Draws a user's SVG as a PNG. It runs through `contained`, so it must be quick to import."""

import re
from xml.etree import ElementTree

from mazeprint.support.errors import quoted

_MOST_DEPTH = 100  # Elements within each other.
_SELF_CONTAINED = re.compile(r"\s*(#|data:image/(png|jpe?g|gif|webp)[;,])")
_DRAW_THEIR_LINK = "image", "feImage", "use"
_UNREADABLE = "cannot be read as an SVG ({}). Export it again."
_ONE_PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAP8A/wAAACwAAAAAAQABAAACAkQBADs="


def draw_svg(data: bytes, longest: int, fonts: list[str]) -> bytes:
    """Draw an SVG as a PNG, following no link. Raise ValueError, with the fix, if it cannot be."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise ValueError(_UNREADABLE.format(error)) from None
    links = _cut_links(root)
    drawn = _render_png(root, longest, fonts)
    # Editors leave links behind in parts that are hidden. Only one that would show is a loss.
    for element, _ in links:
        element.tag = re.sub("use$", "image", element.tag)
        element.attrib = {"width": "100%", "height": "100%", **element.attrib, "href": _ONE_PIXEL}
    if links and _render_png(root, longest, fonts) != drawn:
        named = " or ".join(dict.fromkeys(quoted(link) for _, link in links[:3]))
        raise ValueError(f"links to {named}, which is never read. Embed it as a PNG.")
    return drawn


def _cut_links(root: ElementTree.Element) -> list[tuple[ElementTree.Element, str]]:
    """Remove all links to other files, and return the elements that would have drawn theirs."""
    elements, links = [(root, 0)], []
    for element, depth in elements:
        if depth > _MOST_DEPTH:
            raise ValueError(f"nests more than {_MOST_DEPTH} deep. Ungroup it, or use a PNG.")
        elements += [(child, depth + 1) for child in element]
        for name, link in list(element.attrib.items()):
            if name.rpartition("}")[2] == "href" and not _SELF_CONTAINED.match(link):
                del element.attrib[name]  # The renderer would follow it to any file here.
                if element.tag.rpartition("}")[2] in _DRAW_THEIR_LINK:
                    links.append((element, link))
    return links


def _render_png(root: ElementTree.Element, longest: int, fonts: list[str]) -> bytes:
    from resvg_py import svg_to_bytes

    try:
        return bytes(
            svg_to_bytes(
                ElementTree.tostring(root, encoding="unicode"),
                width=longest,
                height=longest,
                dpi=96,
                skip_system_fonts=True,
                font_files=fonts,
                font_family="Noto Sans",
                serif_family="Noto Sans",
                sans_serif_family="Noto Sans",
            )
        )
    except ValueError as error:
        raise ValueError(_UNREADABLE.format(error)) from None
