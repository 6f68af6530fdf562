"""What an adult can do when the browser has no voice."""

from tutor.words.language import _


def how_to_get_a_voice(user_agent: str, has_online_voice: bool) -> str:
    if has_online_voice:
        return _("This browser has an online voice, which an adult can turn on in Settings.")
    if "CrOS" in user_agent:
        advice = _("In the Chromebook’s settings, search for “text-to-speech” and install a voice.")
    elif "Android" in user_agent:
        advice = _("In the device’s settings, search for “text-to-speech” and install a voice. Use Chrome.")
    elif "Mac OS X" in user_agent:  # an iPad and an iPhone say so too
        advice = _(
            "Safari uses only the voices that came with the device. If a better version of one was "
            "downloaded, remove it in the device’s settings, under Accessibility."
        )
    elif "Windows" in user_agent:
        advice = _("In Windows’ settings, add a voice under Time & language, and then Speech.")
    else:
        advice = _("Install a voice on the computer, or try another browser.")
    return _("{advice} Then start the browser again.").format(advice=advice)
