"""What the live table allows. `docs/hosting-reference.md` states these."""

SIGNATURE_SECONDS = 24 * 3600
REQUEST_SECONDS = 10  # for a connection to send a request's headers
HELLO_SECONDS = 5  # for a socket to say who it is
HEARTBEAT_SECONDS = 20
MEMBERSHIP_SECONDS = 60  # for which Telegram's word on a spectator holds

MOST_MESSAGE_BYTES = 8192
MOST_UNREAD_BYTES = 32768  # in our buffer, and as much again in the system's
MOST_SOCKETS_A_USER = 6
MOST_SOCKETS = 4000

REQUEST_BURST, REQUESTS_A_SECOND = 60, 3
PING_BURST, PINGS_A_SECOND = 60, 3  # the protocol's own pings and pongs, on one socket
SHOUT_BURST, SHOUTS_A_SECOND = 3, 0.2
