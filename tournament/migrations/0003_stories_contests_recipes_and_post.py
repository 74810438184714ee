import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0002_foreign_keys_to_tournaments"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Channel",
            fields=[
                (
                    "tournament",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="tournament.tournament",
                    ),
                ),
                ("webhook", models.CharField(max_length=20)),
                ("token", models.CharField(max_length=200)),
                ("thread", models.CharField(blank=True, max_length=20)),
                ("name", models.CharField(blank=True, max_length=80)),
                (
                    "bouts",
                    models.CharField(
                        choices=[
                            ("players", "Bouts with players’ knights"),
                            ("all", "All bouts"),
                            ("none", "No bouts"),
                        ],
                        default="players",
                        max_length=10,
                    ),
                ),
                ("posts_scenes", models.BooleanField(default=True)),
                ("posts_days", models.BooleanField(default=True)),
                ("problem", models.TextField(blank=True)),
                ("is_gone", models.BooleanField(default=False)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("free_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("held_by", models.CharField(blank=True, max_length=22)),
            ],
        ),
        migrations.CreateModel(
            name="Opening",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="tournament.player",
                    ),
                ),
                ("link_digest", models.CharField(max_length=64)),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="draw",
            name="challenger",
            field=models.PositiveIntegerField(default=None, null=True),
        ),
        migrations.AddField(
            model_name="draw",
            name="defender",
            field=models.PositiveIntegerField(default=None, null=True),
        ),
        migrations.AddField(
            model_name="draw",
            name="players_apart",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="draw",
            name="rival",
            field=models.PositiveIntegerField(default=None, null=True),
        ),
        migrations.AddField(
            model_name="draw",
            name="seeding",
            field=models.CharField(default="lot", max_length=20),
        ),
        migrations.AddField(
            model_name="knight",
            name="is_featured",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="knight",
            name="rolls_unasked",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="knight",
            name="stance",
            field=models.CharField(blank=True, default="", max_length=80),
        ),
        migrations.AddField(
            model_name="luckpoint",
            name="contest",
            field=models.PositiveIntegerField(default=None, null=True),
        ),
        migrations.AddField(
            model_name="modifier",
            name="day",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="modifier",
            name="from_pass",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="modifier",
            name="is_secret",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="modifier",
            name="origin",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="modifier",
            name="span",
            field=models.CharField(default="bout", max_length=20),
        ),
        migrations.AddField(
            model_name="placedbet",
            name="last_serial",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="player",
            name="discord_id",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
        migrations.AddField(
            model_name="purse",
            name="gives_rough_prices",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="at_table",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="setprice",
            name="is_copied",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="has_channel",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="held_roll",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="tournament",
            name="plays_at_table",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="ruleset_content",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="wound",
            name="contest",
            field=models.PositiveIntegerField(default=None, null=True),
        ),
        migrations.AlterField(
            model_name="modifier",
            name="bout",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="KeptRecipe",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("source", models.TextField()),
                ("title", models.TextField()),
                ("summary", models.TextField(blank=True)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recipes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Attendant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("role", models.CharField(blank=True, max_length=80)),
                ("follows", models.PositiveIntegerField(blank=True, null=True)),
                ("cure", models.CharField(blank=True, max_length=80)),
                ("cures_a_day", models.PositiveSmallIntegerField(default=1)),
                ("favour", models.SmallIntegerField(default=0)),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendant",
                        to="tournament.player",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendants",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("number"), name="one_attendant_a_number"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Clash",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("contest", models.PositiveIntegerField()),
                ("round", models.PositiveSmallIntegerField()),
                ("day", models.PositiveSmallIntegerField()),
                ("origin", models.PositiveIntegerField()),
                ("knights", models.JSONField()),
                ("entries", models.JSONField()),
                ("rules", models.JSONField()),
                ("answers", models.JSONField()),
                ("events", models.JSONField()),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_clash_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Contest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("contest", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("day", models.PositiveSmallIntegerField()),
                ("rounds", models.PositiveSmallIntegerField()),
                ("sides", models.JSONField()),
                ("dice", models.TextField(blank=True)),
                ("takes_all", models.BooleanField()),
                ("prize", models.CharField(blank=True, max_length=80)),
                ("coins", models.JSONField()),
                ("is_evening", models.BooleanField()),
                ("bout", models.PositiveIntegerField(null=True)),
                ("fixture", models.PositiveIntegerField(null=True)),
                ("began", models.PositiveIntegerField()),
                ("ended", models.PositiveIntegerField()),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_contest_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Contestant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("contest", models.PositiveIntegerField()),
                ("knight", models.PositiveIntegerField(null=True)),
                ("attendant", models.PositiveIntegerField(null=True)),
                ("is_in", models.BooleanField(null=True)),
                ("side", models.PositiveSmallIntegerField(null=True)),
                ("bonus", models.SmallIntegerField()),
                ("throws", models.JSONField()),
                ("rank", models.PositiveSmallIntegerField(null=True)),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_contestant_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Edit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("knight", models.PositiveIntegerField()),
                ("field", models.CharField(max_length=20)),
                ("before", models.TextField(blank=True)),
                ("after", models.TextField(blank=True)),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_edit_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("draw", "Draw"),
                            ("scene", "Scene"),
                            ("bouts", "Bouts"),
                            ("contest", "Contest"),
                            ("unmasking", "Unmasking"),
                            ("day", "Day"),
                            ("turn", "Turn"),
                            ("side_turn", "Side Turn"),
                            ("test", "Test"),
                        ],
                        max_length=10,
                    ),
                ),
                ("subjects", models.JSONField(default=list)),
                ("mention", models.CharField(blank=True, max_length=20)),
                ("question", models.PositiveIntegerField(default=0)),
                ("posted", models.JSONField(default=list)),
                ("is_due", models.BooleanField(default=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("problem", models.TextField(blank=True)),
                (
                    "channel",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="letters",
                        to="tournament.channel",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("is_due", True)), fields=["channel"], name="due_letters"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Played",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("scene", models.PositiveIntegerField()),
                ("day", models.PositiveSmallIntegerField()),
                ("is_skipped", models.BooleanField()),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_played_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Ransom",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("bout", models.PositiveIntegerField()),
                ("coins", models.PositiveIntegerField()),
                ("victor", models.PositiveIntegerField(null=True)),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_ransom_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Remark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("bout", models.PositiveIntegerField()),
                ("text", models.TextField()),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_remark_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Rewrite",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("source", models.TextField()),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_rewrite_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Scene",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("title", models.CharField(max_length=80)),
                ("day", models.PositiveSmallIntegerField()),
                ("text", models.TextField(blank=True)),
                ("note", models.TextField(blank=True)),
                ("knights", models.JSONField(blank=True, default=list)),
                ("is_evening", models.BooleanField(default=False)),
                ("bout", models.PositiveIntegerField(null=True)),
                ("fixture", models.PositiveIntegerField(null=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scenes",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("number"), name="one_scene_a_number"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Service",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("attendant", models.PositiveIntegerField()),
                ("day", models.PositiveSmallIntegerField()),
                ("what", models.CharField(max_length=20)),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_service_a_serial"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Transfer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveIntegerField()),
                ("payer", models.CharField(max_length=40)),
                ("payee", models.CharField(max_length=40)),
                ("coins", models.PositiveIntegerField()),
                ("cause", models.TextField()),
                (
                    "ended_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.action",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournament.tournament",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(
                        models.F("tournament"), models.F("serial"), name="one_transfer_a_serial"
                    )
                ],
            },
        ),
    ]
