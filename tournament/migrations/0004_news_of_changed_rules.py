from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0003_stories_contests_recipes_and_post"),
    ]

    operations = [
        migrations.AlterField(
            model_name="letter",
            name="kind",
            field=models.CharField(
                choices=[
                    ("draw", "Draw"),
                    ("rules", "Rules"),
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
    ]
