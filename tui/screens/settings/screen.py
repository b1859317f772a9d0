"""Choose a provider, list its models, test the connection and save the choice."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, OptionList, Static

from core.models.model import Model
from core.models.providers import BUILTIN, PROVIDERS
from core.models.trial import try_model
from core.support.errors import ManyxError
from core.support.text import counted, printable
from tui.screens.base import BaseScreen
from tui.screens.settings.form import ModelForm


class SettingsScreen(BaseScreen):
    HELP = """
    ## Settings

    Pick a provider on the left. For a server, **List** fills in its models and **Test** asks the
    chosen one for a word. Nothing is sent until you press one of them, and nothing changes until
    you **Save**.

    A key typed here is kept in a private file, and goes only to the address beside it.
    """
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "#providers"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Save", tooltip="Use this model from now on", id="settings-save"),
        Binding("f5", "test", "Test", tooltip="Ask the model for a word", id="settings-test"),
        Binding("ctrl+l", "list", "List models", id="settings-list"),
        Binding("ctrl+r", "forget", "Forget key", tooltip="Delete the saved key", id="forget-key"),
    ]

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            titles = [provider.title for provider in PROVIDERS.values()]
            providers = OptionList(*titles, id="providers", classes="pane", compact=True)
            providers.border_title = "Provider"
            yield providers
            with Vertical(id="choice", classes="pane"):
                yield ModelForm()
                with Horizontal(classes="buttons"):
                    yield Button("Save", "primary", id="save", compact=True)
                    yield Button("Test", id="test", compact=True)
                    yield Button("List models", id="list", compact=True)
                    yield Button("Forget key", id="forget", compact=True)
        yield Static(id="verdict", classes="pane")

    @property
    def form(self) -> ModelForm:
        return self.query_one(ModelForm)

    def on_mount(self) -> None:
        saved = self.manyx.settings.provider
        names = list(PROVIDERS)
        self.query_one("#providers", OptionList).highlighted = names.index(
            saved if saved in names else BUILTIN
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "forget":
            return self.form.has_saved_key
        return action != "list" or self.form.is_remote

    @on(OptionList.OptionHighlighted, "#providers")
    def _show_provider(self, event: OptionList.OptionHighlighted) -> None:
        self.workers.cancel_node(self)
        name = list(PROVIDERS)[event.option_index]
        self.query_one("#choice").border_title = PROVIDERS[name].title
        self.form.show(name, self.manyx.settings)
        self._say_what_is_in_use()

    @on(OptionList.OptionSelected, "#providers")
    def _move_to_form(self) -> None:
        self.focus_next()

    @on(ModelForm.Changed)
    def _offer_what_applies(self) -> None:
        for action in ("list", "forget"):
            self.query_one(f"#{action}").display = self.check_action(action, ())
        self.refresh_bindings()

    @on(Button.Pressed)
    async def _press(self, event: Button.Pressed) -> None:
        await self.run_action(event.button.id or "")

    def action_back(self) -> None:
        if self.workers.cancel_node(self):
            self._say("Cancelled.")
        else:
            super().action_back()

    def action_save(self) -> None:
        try:
            self.form.check()
            self.form.save_key()
        except ManyxError as error:
            self._fail(error)
        else:
            self.manyx.change_settings(**self.form.choice)
            self._say_what_is_in_use("✓ Saved. ", "$success")

    def action_forget(self) -> None:
        with self.reporting():
            self.form.forget_key()
            # The model in use holds the key, so it is chosen anew.
            self.manyx.drop_model()
            self._say("✓ The key is deleted.", "$success")

    def action_list(self) -> None:
        self._ask(self._list)

    def action_test(self) -> None:
        self._ask(try_model)

    @work(exclusive=True)
    async def _ask(self, job: Callable[[Model], Awaitable[str]]) -> None:
        self._say("Waiting for an answer… Esc cancels.")
        try:
            async with self.form.model() as model:
                self._say(f"✓ {await job(model)}", "$success")
        except ManyxError as error:
            self._fail(error)

    async def _list(self, model: Model) -> str:
        names = await model.list_models()
        self.form.offer(names)
        return f"It has {counted(len(names), 'model')}. Type in the Model field to narrow the list."

    def _say_what_is_in_use(self, opening: str = "", style: str = "") -> None:
        try:
            model = self.manyx.model
        except ManyxError as error:
            self._fail(error)
        else:
            where = f"at {model.endpoint.host}" if model.endpoint else "on this computer"
            name = "the built-in model" if model.is_builtin else model.name or "the only model"
            self._say(f"{opening}In use: {name}, {where}.", style)

    def _fail(self, error: ManyxError) -> None:
        self._say(f"✗ {error}", "$error")

    def _say(self, text: str, style: str = "") -> None:
        self.query_one("#verdict", Static).update(Content.styled(printable(text), style))
