"""Bytes to text, and what to tell a user whose file is not what its name says."""

from gistmark.model import Format, GistmarkError

_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_EXPORT = "Save it as .docx, PDF or plain text."
# By the start of the media type that chardet reports; the first match wins.
_ADVICE = {
    "application/pdf": "a PDF file. Give it a name that ends in .pdf, or set the format to pdf.",
    _WORD: "a Word file. Give it a name that ends in .docx, or set the format to docx.",
    "application/vnd.": f"an office file of a kind that cannot be read. {_EXPORT}",
    "application/epub": f"an EPUB book. {_EXPORT}",
    "application/zip": "a ZIP archive. Unpack it first.",
    "application/gzip": "a compressed file. Unpack it first.",
    "image/": "an image. Run it through text recognition (OCR) first.",
    "audio/": "a sound recording. Use a transcript of it.",
    "video/": "a video. Use a transcript of it.",
    "text/": "text. Give it a name that ends in .txt, .md or .html, or set the format to one of those.",
    "": "a binary file. The formats that can be read are plain text, Markdown, HTML, PDF and Word (.docx).",
}
# Formats that chardet does not name, or takes for text.
_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "an old Office file (.doc) or one with a password. Save it as .docx, without a password.",
    b"{\\rtf": f"an RTF file. {_EXPORT}",
}


def as_text(data: str | bytes) -> str:
    if isinstance(data, bytes):
        encoding, advice = _identify(data)
        if encoding is None:
            raise GistmarkError(f"This is not text: it seems to be {advice}")
        data = data.decode(encoding, errors="replace")
    return data.removeprefix("\ufeff")


def as_bytes(data: str | bytes, format: Format) -> bytes:
    if isinstance(data, str):
        raise GistmarkError(f"The format {format} needs the file's bytes, not a string. Pass the file itself.")
    if not data:
        raise GistmarkError("The file is empty.")
    if not (b"%PDF-" in data[:1024] if format == "pdf" else data.startswith(b"PK")):
        raise GistmarkError(f"This is not a .{format} file: it seems to be {_identify(data)[1]}")
    return data


def _identify(data: bytes) -> tuple[str | None, str]:
    """The encoding, if this is text, and what the file is, with the way to get it read."""
    import chardet

    for signature, advice in _SIGNATURES.items():
        if data.startswith(signature):
            return None, advice
    found = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True, compat_names=False)
    media_type = found["mime_type"] or ""
    return found["encoding"], next(advice for start, advice in _ADVICE.items() if media_type.startswith(start))
