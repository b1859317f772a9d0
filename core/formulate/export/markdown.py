"""An attempt as Markdown."""

from core.formulate.attempt import Attempt
from core.formulate.export.outline import sections
from core.support.markdown import markdown_code, markdown_text


def as_markdown(attempt: Attempt) -> str:
    blocks = []
    for section in sections(attempt):
        blocks += [
            f"## {section.title}",
            markdown_text(section.text),
            "\n".join(f"- {markdown_text(item)}" for item in section.items),
            markdown_code(map(str, section.equations)),
        ]
    return "\n\n".join(filter(None, blocks)) + "\n"
