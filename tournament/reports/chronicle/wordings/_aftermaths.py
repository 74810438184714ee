"""What a bout meant, and what it cost."""

UPSET = (
    "Few in the stands would have bet on that.",
    "It was an upset, for {loser} was reckoned much the better lance.",
    "The heralds had to look twice: {loser} had been the favourite.",
    "So much for reputation.",
    "Nobody had given {winner} much of a chance.",
    "By rights it should have been {loser}’s bout.",
    "The stands took a moment to believe it.",
    "A herald who had written in {loser}’s name beforehand was seen scraping the parchment.",
    "Several people now remembered having always thought well of {winner}.",
    "{loser} had been expected to win, not least by {loser}.",
    "The minstrel with a song ready about {loser} began looking for rhymes to {winner}.",
    "Evidently no one had told {winner} who {loser} was.",
    "The knowledgeable part of the crowd went very quiet.",
    "Nine days in ten {loser} would have won it.",
    "{winner} looked as surprised as anybody.",
    "It was not the way round that the wise had foretold.",
)
LUCKY = (
    "Only luck had kept {knight} in the saddle.",
    "{knight} had fortune to thank for one escape along the way.",
    "But for a handful of mane, {knight} would have fallen first.",
    "It had been a near thing for {knight}, whose luck held.",
    "Some said that {knight} owed a candle to a saint.",
    "{knight} had been as good as off at one point, and could never explain the recovery.",
)
LAST_LUCK_WON = (
    "It had taken the last of {knight}’s luck.",
    "{knight} had scraped the bottom of fortune’s purse to do it.",
    "Whatever luck {knight} had brought was now all spent, and well spent.",
    "{knight}’s luck had lasted exactly long enough.",
    "That was {knight}’s final call on providence for the day.",
    "{knight} came away with the win, and not a crumb of luck left over.",
)
LAST_LUCK_LOST = (
    "{knight} had thrown in a last shred of luck, and it was not enough.",
    "{knight}’s luck had run out a little before the bout did.",
    "Fortune had stood by {knight} for as long as it could afford to.",
    "{knight} had staked what luck remained, and lost that too.",
    "Even luck, of which {knight} kept none back, only put it off.",
    "There went the end of {knight}’s good fortune, with nothing to show for it.",
)
COSTLY = (
    "The victory cost {winner} dear.",
    "{winner} was in no state to celebrate.",
    "It was hard to tell the victor by looking.",
    "{winner} got out of sight of the stands before asking for a surgeon.",
    "Another such win would be the end of {winner}.",
    "{winner} acknowledged the cheers with the arm that still worked.",
)
FELL_IN_WINNING = (
    "The same shock had thrown {winner}, who was told the verdict lying down.",
    "{winner} was unhorsed in doing it, but could at least get up.",
    "That last meeting emptied the saddle of {winner}, who had won nonetheless.",
    "{winner} came off in that very course, and limped away the victor.",
    "It was a win from the ground, since {winner} had been unseated in earning it.",
    "The marshals had to lift {winner} out of the sand to award it.",
)
AVENGED = (
    "So {winner} avenged a defeat suffered {when}.",
    "That paid {loser} back for their meeting {when}.",
    "{winner} had been looking forward to this since losing {when}.",
    "It had gone the other way {when}, and {winner} considered the account closed.",
    "{loser}, the victor {when}, now knew how it felt.",
    "{winner} had learned something from being beaten {when}.",
)
REPEATED = (
    "It had ended the same way {when}.",
    "{loser} had fared no better when they met {when}.",
    "{winner} had made the same point {when}, and did not mind repeating it.",
    "Having also lost to {winner} {when}, {loser} was beginning to take it personally.",
    "Any hope of revenge for what happened {when} would have to keep.",
    "Those who had seen them ride {when} said that they had told you so.",
)
REVEALED = (
    "Only later did it come out what {knight} had been riding with: {cause}.",
    "The truth about {knight}’s ride was learned afterwards: {cause}.",
    "What nobody watching {knight} knew at the time was this: {cause}.",
    "We know now what was going on with {knight}: {cause}.",
    "The chronicler can at last explain about {knight}: {cause}.",
    "{knight}’s part in it looks different since the secret got out: {cause}.",
)
RANSOM_WAIVED = (
    "{winner} would take no ransom, and sent {loser}’s horse back with a fresh bridle.",
    "When {loser} came to settle the ransom, {winner} talked about the weather.",
    "{winner} waved the ransom away, and the heralds made sure that it was known.",
    "{loser} kept horse and harness, by {winner}’s courtesy.",
    "The ransom was {winner}’s to claim, and was never claimed.",
    "{loser}’s purse was returned by {winner} unopened.",
)
RANSOM_RECALLED = (
    "{foe} had once gone free of ransom at {knight}’s word, and saluted a little lower for it.",
    "Between them lay a ransom that {knight} had forgiven and {foe} had not forgotten.",
    "{foe} was riding in harness that {knight} might have kept.",
)
HAILED = (
    "{winner}’s friends made more noise than their numbers warranted.",
    "{winner} took the long way back to the tents.",
    "Somebody threw {winner} a rose, and somebody else a bun.",
    "{winner}’s horse seemed to think the applause was for it.",
    "{winner} stopped to ask after {loser}, which was noticed.",
    "{winner}’s squire was unbearable for the rest of the day.",
    "{winner} handed down the shield as though this happened daily.",
    "A drum started up behind the stands, more or less in {winner}’s honour.",
    "{winner} gave the horse an apple, and the credit.",
    "There was a queue to hold {winner}’s stirrup.",
)
CONSOLED = (
    "{loser} had a few words with the horse.",
    "{loser} took it well, at least as far as the tent.",
    "{loser}’s friends agreed that the sun had been very low.",
    "{loser} was seen afterwards at the quintain, hitting it harder than it needed.",
    "Somebody handed {loser} a cup, and wisely said nothing.",
    "{loser} made a note of {winner} for another day.",
    "{loser} bowed to the stands, stiffly, and got a kind cheer.",
    "{loser}’s squire found something to polish.",
)
KNOCKED_OUT = (
    "There {loser}’s hopes of the prize ended.",
    "{loser}’s shield came down from the heralds’ tree.",
    "{loser} would see the rest from the benches.",
    "{loser} would go no further, and the stands were sorry.",
    "It left {loser} free to enjoy the feasting.",
    "The prize would have to go to someone other than {loser}.",
    "{loser}’s banner was rolled up, with care, for next year.",
    "So {loser} joined the spectators, and at once became an expert.",
)
CHAMPION = (
    "For a moment nobody made a sound, and then everybody did. The prize was {winner}’s.",
    "The barrier did not survive the crowd, who carried {winner} twice round the field.",
    "Hats went up that were never recovered, and {winner} was champion.",
    "The heralds cried {winner} champion to all four corners, and were not heard in any of them.",
    "{winner} pulled off the helm, looked about for the next opponent, and found there was none.",
)
MASKED_CHAMPION = (
    "The prize was {winner}’s, and still the visor did not lift.",
    "They had a champion in {winner}, and would have given much to know who that was.",
)
RUNNER_UP = (
    "{loser} was among the first to offer a hand.",
    "{loser}, who had come so near, was cheered almost as long.",
    "{loser} stood a while looking at the prize, and then went to see to the horse.",
)
RIDE_AGAIN = (
    "That was {loser}’s first defeat, and it takes two. They would have to do it all again.",
    "The prize stayed on its cushion: {loser} had a life in hand, and one more bout was called.",
)
CARRIED_OFF = (
    "{knight} could ride no more, and was carried from the field.",
    "A litter was sent for, and {knight} left in it.",
    "The surgeons ran out to {knight}, and did not like what they found.",
    "{knight} left the lists on a hurdle.",
    "It took four to carry {knight} off.",
    "{knight} woke some time later in the infirmary, and asked who had won.",
    "The armourer had to cut {knight} out before the surgeons could begin.",
    "{knight} was borne away on a door, breathing.",
    "They wheeled {knight} off in the lance cart.",
    "{knight} was taken up senseless, and put to bed.",
    "A cloak made a stretcher for {knight}.",
    "The surgeons said that {knight} would live, and forbade everything else.",
    "{knight} went back to the tents horizontally.",
    "The next bout waited while {knight} was lifted clear.",
    "A priest was fetched to {knight}, but the surgeons sent back word that it was too soon.",
    "{knight}’s squire walked beside the stretcher, carrying the helm.",
    "{knight} had to be brought in by the grooms, a limb apiece.",
    "Room was made for {knight} among the gravely hurt.",
    "{knight} knew nothing of the journey to the surgeons’ tent.",
    "The crowd parted to let the bearers through with {knight}.",
)
SLAIN = (
    "{knight} did not rise, and never will.",
    "The stands fell silent, for {knight} was dead.",
    "When they got {knight}’s helm off, there was no more need to hurry.",
    "{knight} died there, on the sand.",
    "The surgeon knelt by {knight}, and then sent for the priest.",
    "They covered {knight} with the banner.",
    "{knight} was dead before the dust had settled.",
    "The chapel bell was rung for {knight}.",
    "{knight}’s horse was led away with the stirrups crossed, its rider dead.",
    "Somebody had to write to {knight}’s family.",
    "{knight} was buried in the same armour.",
    "It was the last ride of {knight}’s life.",
    "The heralds drew a small cross beside {knight}’s name.",
    "{knight} did not live to hear the verdict.",
    "They bore {knight} past the infirmary, to the chapel.",
    "Nothing could be done for {knight} but to close the eyes.",
    "Heads were bared as {knight}’s body went by.",
    "The lists had killed {knight}.",
)
