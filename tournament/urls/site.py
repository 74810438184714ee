"""The addresses outside any one tournament."""

from django.urls import path

from tournament.views import accounts, archives, home, quick_joust, reach, recipes, site

urlpatterns = [
    path("healthz", site.healthz, name="healthz"),
    path("", home.home, name="home"),
    path("tournaments/new/", home.new, name="new"),
    path("tournaments/sample/<slug:ruleset_key>/", home.sample, name="sample"),
    path("tournaments/story-sample/", home.story, name="story-sample"),
    path("tournaments/restore/", archives.restore, name="restore-archive"),
    path("bin/<int:pk>/", home.put_in_bin, name="put-in-bin"),
    path("bin/<int:pk>/restore/", home.take_from_bin, name="take-from-bin"),
    path("bin/<int:pk>/delete/", home.delete_for_good, name="delete-for-good"),
    path("my-rules/", recipes.own_rules, name="own-rules"),
    path("my-rules/new/", recipes.new, name="new-recipe"),
    path("my-rules/<int:recipe>/", recipes.edit, name="edit-recipe"),
    path("my-rules/<int:recipe>/file/", recipes.download, name="recipe-file"),
    path("my-rules/<int:recipe>/delete/", recipes.discard, name="discard-recipe"),
    path("phone/", home.phone, name="phone"),
    path("lan/", reach.switch_lan, name="lan"),
    path("lan/address/", reach.choose_address, name="lan-address"),
    path("quick-joust/", quick_joust.setup, name="quick-joust"),
    path("quick-joust/ride/", quick_joust.ride, name="quick-joust-ride"),
    path("sign-in/", accounts.signed_out, name="signed-out"),
    path("sign-in/<slug:token>/", site.sign_in, name="sign-in"),
    path("rules/<slug:ruleset_key>/", site.rules, name="rules"),
    path("arms/<slug:code>.svg", site.arms, name="arms"),
]
