from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournament", "0003_when_links_were_opened")]

    operations = [
        migrations.AddField(
            "tournament", "ruleset_content", models.JSONField(blank=True, default=dict)
        ),
    ]
