"""Restoring a tournament from its archive."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from jousting.refusal import Refusal
from tournament.actions.archives import import_archive
from tournament.archive.envelope import LARGEST_ARCHIVE
from tournament.forms.share import ArchiveForm
from tournament.views.access import game_master_of, signed_in
from tournament.views.answers import render_page, see_other, stamp_of


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def restore(request: HttpRequest) -> HttpResponse:
    form = ArchiveForm(request.POST, request.FILES) if request.method == "POST" else ArchiveForm()
    if form.is_valid():
        # One byte past the limit is enough for the reader to refuse it.
        content = form.cleaned_data["archive"].read(LARGEST_ARCHIVE + 1)
        try:
            owner, stamp = game_master_of(request), stamp_of(request)
            tournament = import_archive(owner, content, stamp, renames_a_namesake=True)
        except Refusal as refusal:
            form.add_error("archive", str(refusal))
        else:
            return see_other(tournament.get_absolute_url())
    return render_page(request, "archives/restore.html", {"form": form})
