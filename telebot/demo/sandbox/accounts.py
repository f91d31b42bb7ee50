"""Who a person is, and their standing in a chat. What they can do is in `users`."""

from dataclasses import dataclass

from telebot.demo.sandbox.calls import Json

_ADMIN_RIGHTS = (
    "manage_chat delete_messages manage_video_chats restrict_members promote_members change_info "
    "invite_users post_stories edit_stories delete_stories send_welcome_messages"
)
_MEMBER_RIGHTS = (
    "send_messages send_audios send_documents send_photos send_videos send_video_notes send_voice_notes "
    "send_polls send_other_messages add_web_page_previews react_to_messages edit_tag change_info "
    "invite_users pin_messages manage_topics"
)


@dataclass(eq=False)
class Account:
    id: int
    name: str
    language_code: str | None = None
    username: str | None = None

    def to_json(self) -> Json:
        user = {"id": self.id, "is_bot": False, "first_name": self.name}
        if self.username:
            user["username"] = self.username
        if self.language_code:
            user["language_code"] = self.language_code
        return user


def chat_member(user: Json, status: str, *, anonymous: bool = False, muted: bool = False) -> Json:
    """A restricted member may never send photos, and when muted may do nothing at all."""
    member: Json = {"user": user, "status": status}
    if status in ("creator", "administrator"):
        member["is_anonymous"] = anonymous
    if status == "administrator":
        member |= {f"can_{right}": True for right in _ADMIN_RIGHTS.split()} | {"can_be_edited": False}
    if status == "restricted":
        member |= {f"can_{right}": not muted for right in _MEMBER_RIGHTS.split()}
        member |= {"is_member": True, "can_send_photos": False}
    if status in ("restricted", "kicked"):
        member["until_date"] = 0
    return member
