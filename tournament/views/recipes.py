"""A game master's own rules: those that are kept, and a tournament's copy."""

from collections.abc import Callable
from typing import Any
from zlib import crc32

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from jousting.refusal import Refusal
from jousting.rulesets.recipes import SHIPPED, RecipeRuleset
from tournament.actions import recipes
from tournament.actions.journal import Repeated, all_or_nothing
from tournament.exports.filenames import recipe_file_name
from tournament.forms.base import whole_number
from tournament.forms.recipes import RecipeEditor, RecipeFileForm
from tournament.models import KeptRecipe
from tournament.reports.rules import choice_of_rulesets
from tournament.reports.trials import trial_report
from tournament.views.access import form_page, game_master_of, signed_in
from tournament.views.answers import attachment, render_page, see_other, submitted
from tournament.views.visit import Visit

Context = dict[str, Any]

GET_OR_POST = ["GET", "HEAD", "POST"]
NEW_TITLE = "My own joust"


@require_http_methods(GET_OR_POST)
@signed_in
def own_rules(request: HttpRequest) -> HttpResponse:
    owner = game_master_of(request)
    form = RecipeFileForm(request.POST if request.method == "POST" else None, request.FILES)
    if submitted(form, lambda: recipes.keep(owner, form.ruleset)):
        return _kept(request, form.ruleset)
    kept = KeptRecipe.objects.filter(owner=owner).defer("source")
    context = {"form": form, "shipped": SHIPPED, "kept": kept}
    return render_page(request, "recipes/own_rules.html", context)


@require_http_methods(GET_OR_POST)
@signed_in
def new(request: HttpRequest) -> HttpResponse:
    owner = game_master_of(request)
    start = choice_of_rulesets(owner).get(request.GET.get("from", ""))
    editor = RecipeEditor.of(start if isinstance(start, RecipeRuleset) else SHIPPED[0])
    # What was said of the old rules would soon be untrue of the new.
    editor.single["about"].texts = {"title": NEW_TITLE, "summary": ""}

    def save(ruleset: RecipeRuleset) -> HttpResponse:
        recipes.keep(owner, ruleset)
        return _kept(request, ruleset)

    return _Editing(request, editor, save).answer()


@require_http_methods(GET_OR_POST)
@signed_in
def edit(request: HttpRequest, recipe: int) -> HttpResponse:
    owner = game_master_of(request)
    present = get_object_or_404(KeptRecipe, owner=owner, pk=recipe).ruleset

    def save(ruleset: RecipeRuleset) -> HttpResponse:
        recipes.keep(owner, ruleset, in_place_of=recipe)
        return _kept(request, ruleset)

    return _Editing(request, RecipeEditor.of(present), save, present).answer()


@require_safe
@signed_in
def download(request: HttpRequest, recipe: int) -> HttpResponse:
    return _as_file(get_object_or_404(KeptRecipe, owner=game_master_of(request), pk=recipe).ruleset)


@require_POST
@signed_in
def discard(request: HttpRequest, recipe: int) -> HttpResponse:
    recipes.discard(game_master_of(request), recipe)
    return see_other(reverse("own-rules"))


@form_page
def rewrite(visit: Visit) -> HttpResponse:
    request, present = visit.request, visit.vantage.state.ruleset
    if not isinstance(present, RecipeRuleset):
        visit.say(f"{present.title} is not a recipe. Its house rules are in Settings.")
        return visit.go("rules")

    def save(ruleset: RecipeRuleset) -> HttpResponse:
        with all_or_nothing():
            if "keep" in request.POST:
                recipes.keep(game_master_of(request), ruleset)
            recipes.rewrite(visit.hand, ruleset)
        is_same = ruleset == present
        changed = "The rules are changed, from the next bout called."
        visit.say("The rules are as they were." if is_same else changed)
        return visit.go("rules")

    editing = _Editing(request, RecipeEditor.of(present), save, present)
    return editing.answer({"visit": visit, "vantage": visit.vantage})


def _kept(request: HttpRequest, ruleset: RecipeRuleset) -> HttpResponse:
    messages.success(request, f"“{ruleset.title}” is kept for your next tournaments.")
    return see_other(reverse("own-rules"))


def _as_file(ruleset: RecipeRuleset) -> HttpResponse:
    name = recipe_file_name(ruleset.title)
    return attachment(name, ruleset.source, "application/toml; charset=utf-8")


def _fingerprint(ruleset: RecipeRuleset | None) -> str:
    return str(crc32(ruleset.source.encode())) if ruleset else ""


class _Editing:
    """One request to the recipe form. `present` is what saving would replace."""

    def __init__(
        self,
        request: HttpRequest,
        editor: RecipeEditor,
        save: Callable[[RecipeRuleset], HttpResponse],
        present: RecipeRuleset | None = None,
    ) -> None:
        self.request, self.data, self.save, self.present = request, request.POST, save, present
        self.editor = RecipeEditor.posted(self.data) if request.method == "POST" else editor
        self.editor.rearrange(self.data)
        self.seen = self.data.get("seen", _fingerprint(present))
        self.refusals: list[str] = []

    def answer(self, context: Context | None = None) -> HttpResponse:
        if "try" in self.data:
            return render(self.request, "recipes/_tried.html", self._trial())
        try:
            if done := self._act():
                return done
        except Repeated:
            return see_other(self.request.path)
        except Refusal as refusal:
            self.refusals = str(refusal).splitlines()
        own = {"seen": self.seen, "refusals": self.refusals, "is_new": self.present is None}
        page = {**(context or {}), **own, **self._trial()}
        return render_page(self.request, "recipes/editor.html", page)

    def _act(self) -> HttpResponse | None:
        if "load" in self.data:
            form = RecipeFileForm(self.data, self.request.FILES)
            if not form.is_valid():
                mistakes = [str(error) for errors in form.errors.values() for error in errors]
                raise Refusal(
                    "\n".join(["The file was not read, and the form is as it was.", *mistakes])
                )
            self.editor = RecipeEditor.of(form.ruleset)
            messages.success(self.request, "The file is in the form. Save to keep it.")
        elif "download" in self.data:
            return _as_file(self._ruleset())
        elif "save" in self.data:
            ruleset = self._ruleset()
            if self.seen != _fingerprint(self.present) and ruleset != self.present:
                self.seen = _fingerprint(self.present)
                raise Refusal(
                    "These rules have been changed since this page was opened. "
                    "Save again to replace them with what is here."
                )
            return self.save(ruleset)
        return None

    def _ruleset(self) -> RecipeRuleset:
        if self.editor.ruleset is None:
            raise Refusal("Mend what is marked in red first. Nothing that you typed is lost.")
        if self.present and self.editor.says_the_same_as(self.present):
            return self.present
        return self.editor.ruleset

    def _trial(self) -> Context:
        editor, report = self.editor, None
        if editor.ruleset and (knights := editor.knights(editor.ruleset)):
            report = trial_report(
                editor.ruleset, knights, whole_number(self.data.get("try", "")) or 0
            )
            for part, share in zip(editor.blows, report.blow_shares, strict=True):
                part.notes.append(share)
        return {"editor": editor, "report": report}
