from tournament.urls import accounts, doors, site

urlpatterns = [*doors.urlpatterns, *site.urlpatterns, *accounts.urlpatterns]

handler500 = "tournament.views.errors.server_error"
