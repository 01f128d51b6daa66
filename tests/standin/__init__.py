"""A loopback stand-in for Discord's REST API and gateway. See README.md."""

from tests.standin.records import BotProcess, Call, Interaction, Upload
from tests.standin.server import StandIn, start
from tests.standin.validate import components_of, text_of

__all__ = ["BotProcess", "Call", "Interaction", "StandIn", "Upload", "components_of", "start", "text_of"]
