"""The wrap-around cover: back, spine and front on one sheet."""
