"""What comes between the bouts: mornings, nights, byes."""

FIRST_DAY = ("The trumpets opened the lists, and the day saw {bouts}.",)
LATER_DAY = (
    "The lists were raked afresh for {bouts}.",
    "The stands filled again for {bouts}.",
    "Morning brought new lances, stiff knights and {bouts}.",
    "The armourers had hammered till dawn to make ready for {bouts}.",
    "The heralds gargled, and proclaimed {bouts}.",
    "The splinters were swept up to make way for {bouts}.",
    "The camp woke to the smell of frying and the prospect of {bouts}.",
)
TOLL = (
    "The heralds counted {toll}.",
    "The reckoning was {toll}.",
    "It all came to {toll}.",
    "The clerks wrote up {toll}.",
    "The crowd got {toll} for its money.",
)
REST_DAY = (
    "No lance was broken that day. The armourers had the field to themselves.",
    "The lists stood empty, and the knights rested.",
    "It was a day of rest, given over to laundry and boasting.",
    "Nobody rode, and the horses did not complain.",
)
HEALED_OVERNIGHT = (
    "The night’s rest did some good to {knights}.",
    "Sleep did what it could for {knights}.",
    "By morning the wounds of {knights} had eased.",
    "Poultices and a quiet night helped {knights}.",
    "Daylight found {knights} moving more freely.",
)
WHOLE_BY_MORNING = (
    "Morning found {knights} whole again.",
    "By daybreak there was not a scratch left on {knights}.",
    "A night’s sleep left {knights} as good as new.",
)
SLEPT_WOUNDED = (
    "{knights} went to bed in a bad way.",
    "It was a long night for {knights}.",
    "Lamps burned late for {knights}.",
    "The surgeons sat up with {knights}.",
    "There was no comfortable way for {knights} to lie.",
)
ONE_BYE = "{knights} had a bye."
BYES = (
    "Byes went to {knights}.",
    "The draw let {knights} sit this round out.",
    "{knights} had no one to meet, and looked on.",
    "There was no riding this round for {knights}.",
    "The heralds had nobody to pair with {knights}.",
    "{knights} drew a rest.",
    "The pairings passed over {knights}.",
    "{knights} stayed in the shade for this one.",
    "A gap in the roll spared {knights} the effort.",
)
ONE_WALKOVER = "{knights} had a walkover."
WALKOVERS = (
    "Walkovers went to {knights}.",
    "No opponent came out to {knights}.",
    "{knights} won without a blow struck.",
    "Absent foes made winners of {knights}.",
    "It was enough for {knights} to be present.",
    "The marshal passed {knights} unfought.",
)
VOID_BOUTS = (
    "Nobody answered the trumpet for {bouts}.",
    "The clerks crossed off {bouts} entirely.",
    "There were no riders at all for {bouts}.",
    "{bouts} lapsed, with both ends empty.",
    "The trumpet was blown for {bouts} that nobody attended.",
    "Want of knights did away with {bouts}.",
)
UNMASKED = (
    "{alias} was unmasked, and proved to be {knight}.",
    "Under the helm of {alias} was {knight}.",
    "{alias} had been {knight} all along.",
    "And {alias}? That was {knight}.",
)
FREED = (
    "{victor} let {captives} go free of ransom.",
    "{victor} asked nothing of {captives}.",
    "Not a coin passed from {captives} to {victor}.",
    "{victor} forgave {captives} the debt.",
)
DEPARTED = {
    "withdrawn": (
        "{knights} withdrew from the tournament.",
        "Before nightfall {knights} had packed up and gone.",
    ),
    "disqualified": (
        "The marshal disqualified {knights}.",
        "The day ended with {knights} sent from the lists in disgrace.",
    ),
}
"""By the reason: for the day's first news of it, and for more after the last bout."""
REPLACED = (
    "{substitute} took up the lance in place of {knight}.",
    "{knight}’s place passed to {substitute}.",
    "{substitute} stood in for {knight}.",
    "Out went {knight}, and in came {substitute}.",
)
BEFORE_THE_BOUTS = (
    "Before the first bout, {visits}.",
    "Before anyone rode, {visits}.",
    "While the lists were still empty, {visits}.",
)
OFF_THE_FIELD = (
    "Away from the lists, {visits}.",
    "Among the tents, {visits}.",
    "Back at the camp, {visits}.",
    "Elsewhere that day, {visits}.",
    "Behind the pavilions, {visits}.",
)
MELEE_FALLS = (
    "{other} took {loser}",
    "{other} rode down {loser}",
    "{other} accounted for {loser}",
    "{other} made short work of {loser}",
    "{other} got the better of {loser}",
    "{other} put paid to {loser}",
    "{other} cut short the day of {loser}",
    "{other} dealt with {loser}",
    "{other} sought out and beat {loser}",
    "{other} overcame {loser}",
    "{other} relieved the field of {loser}",
    "{other} was too quick for {loser}",
)
MELEE_DOUBLE_FALLS = (
    "{other} and {loser} both went down",
    "{other} and {loser} disposed of each other",
    "{other} and {loser} ended in one heap",
    "{other} and {loser} cancelled each other out",
)
