from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournament", "0005_edits_seeding_and_bets")]

    operations = [
        migrations.AddField("tournament", "held_roll", models.TextField(blank=True, default="")),
    ]
