"""Django's own account forms, in this site's words."""

from typing import Any

from django.contrib.auth import forms as auth

PASSWORD_HELP = "At least 8 characters, and nothing easy to guess."


class SignInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That username and password do not match. Capital letters count.",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)


class SignUpForm(auth.UserCreationForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["username"].help_text = "Letters and digits, with no spaces."
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].label = "The password again"
        self.fields["password2"].help_text = ""


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = "The new password again"
        self.fields["new_password2"].help_text = ""


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    pass
