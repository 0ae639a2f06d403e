"""Small files of the kinds in which students hand in their designs."""

import io
import zipfile

from tests.grade import ROOT

PNG = (ROOT / "examples/class/ada-quill/flowchart.png").read_bytes()
PDF = b"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 280] /Contents 4 0 R>> endobj
4 0 obj <</Length 27>> stream
1 0 1 rg 0 0 200 280 re f
endstream endobj
trailer <</Root 1 0 R>>
%%EOF
"""
PDF_COLOUR = (255, 0, 255)


def _zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, f'<x xmlns:w="w">{part}</x>' if isinstance(part, str) else part)
    return content.getvalue()


def _paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr><w:r>{text}</w:r></w:p>"


def word_file(body):
    level = '<w:lvl w:ilvl="1"><w:pPr><w:ind w:left="1080"/></w:pPr></w:lvl>'
    return _zipped(
        {
            "word/document.xml": f"<w:body>{body}</w:body>",
            "word/_rels/document.xml.rels": '<Relationship Id="r1" Target="media/a.png"/>',
            "word/media/a.png": PNG,
            "word/styles.xml": '<w:style w:styleId="Deep"><w:ind w:left="1440"/></w:style>',
            "word/numbering.xml": f'<w:abstractNum w:abstractNumId="7">{level}</w:abstractNum>'
            '<w:num w:numId="2"><w:abstractNumId w:val="7"/></w:num>',
        }
    )


WORD = word_file(
    _paragraph("<w:t>IF a &lt; b</w:t>", '<w:tabs><w:tab w:pos="720"/></w:tabs>')
    + _paragraph("<w:tab/><w:t>tab</w:t>")
    + _paragraph("<w:t>  spaces</w:t>")
    + _paragraph("<w:t>ruler</w:t>", '<w:ind w:left="720"/>')
    + _paragraph("<w:t>style</w:t>", '<w:pStyle w:val="Deep"/>')
    + _paragraph("<w:t>list</w:t>", '<w:numPr><w:ilvl w:val="1"/><w:numId w:val="2"/></w:numPr>')
    + _paragraph('<w:drawing><w:blip w:embed="r1"/></w:drawing>')
    + _paragraph("<w:t>END</w:t>")
)
OPEN_DOCUMENT = _zipped(
    {
        "content.xml": '<w:style w:name="P1"><w:paragraph-properties w:margin-left="1.25cm"/>'
        '</w:style><w:body><w:p><w:span>IF</w:span> a</w:p><w:p w:style-name="P1">ruler</w:p>'
        '<w:p><w:s w:c="3"/>spaces</w:p><w:list><w:list><w:p>list</w:p></w:list></w:list>'
        '<w:p><w:image w:href="Pictures/a.png"/></w:p></w:body>',
        "Pictures/a.png": PNG,
    }
)
