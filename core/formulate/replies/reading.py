"""A model's whole reply as a draft."""

import re

from core.formulate.draft import Draft
from core.formulate.replies.equations import find_equations
from core.formulate.replies.steps import split_steps
from core.formulate.replies.unknowns import find_asked, find_quantities, names_in

_THINKING_ENDS = re.compile(r"</think(?:ing)?>")
# Reasoning that never ends, or a chat template's own mark for the end of the turn.
_REPLY_ENDS = re.compile(r"<think(?:ing)?>|<\|(?:im_end|eot_id|end|endoftext)\|>")
_DECLINED = re.compile(r"\W*not a word problem", re.IGNORECASE)


def read_reply(reply: str) -> Draft:
    """The equations come from the last step; failing that, from the one before."""
    reply = _REPLY_ENDS.split(_THINKING_ENDS.split(reply)[-1])[0]
    steps = split_steps(reply)
    unknowns, relations, system = steps[2:]
    declared = [quantity.name for quantity in find_quantities(unknowns)]
    equations = find_equations(system, declared) or find_equations(relations, declared)
    names = names_in(equations)
    # Outside their own step, only what names a symbol of the system is a declaration.
    elsewhere = [quantity for quantity in find_quantities(reply) if quantity.name in names]
    quantities = {q.name: q for q in elsewhere} | {
        q.name: q for q in find_quantities(unknowns) if q.name in names or not q.name.istitle()
    }
    return Draft(
        steps=steps,
        quantities=tuple(quantities.values()),
        equations=tuple(equations),
        asked=find_asked(reply),
    )


def declines(reply: str) -> bool:
    """Whether the model says, as it is told to, that the text is no word problem."""
    return bool(_DECLINED.match(reply))
