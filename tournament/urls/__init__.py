from tournament.urls import doors, site

urlpatterns = [*doors.urlpatterns, *site.urlpatterns]
