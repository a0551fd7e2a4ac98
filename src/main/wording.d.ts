/** Text for the player. Here it is still a message; the gateway writes it out for the page. */
type Wording = import('#catalogue/message').Message
