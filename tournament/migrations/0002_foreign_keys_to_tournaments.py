from django.db import migrations, models
from django.db.migrations.state import StateApps

from tournament.models.access import TournamentKey


def delete_rows_of_deleted_tournaments(apps: StateApps, _editor: object) -> None:
    existing = apps.get_model("tournament", "Tournament").objects.values("pk")
    for name in ("CoGameMaster", "Invitation"):
        rows = apps.get_model("tournament", name).objects.filter(tournament_pk__isnull=False)
        rows.exclude(tournament_pk__in=existing).delete()


class Migration(migrations.Migration):
    dependencies = [("tournament", "0001_initial")]

    operations = [
        migrations.RunPython(delete_rows_of_deleted_tournaments, migrations.RunPython.noop),
        migrations.RemoveConstraint("cogamemaster", "one_seat_a_user"),
        migrations.RenameField("cogamemaster", "tournament_pk", "tournament"),
        migrations.RenameField("invitation", "tournament_pk", "tournament"),
        migrations.AlterField(
            "cogamemaster",
            "tournament",
            TournamentKey("tournament.tournament", models.CASCADE, related_name="co_game_masters"),
        ),
        migrations.AlterField(
            "invitation",
            "tournament",
            TournamentKey("tournament.tournament", models.CASCADE, related_name="+", null=True),
        ),
        migrations.AddConstraint(
            "cogamemaster", models.UniqueConstraint("tournament", "user", name="one_seat_a_user")
        ),
    ]
