"""The chronicle's sentences. None assumes a gender, or claims more than its occasion shows."""

AT_FIRST_PASS = (
    "One pass was enough: {winner} swept {loser} out of the saddle.",
    "The trumpets had hardly died away before {winner} laid {loser} in the sand.",
    "{winner} needed a single lance, and {loser}’s horse finished the course alone.",
    "{loser} went down before {winner} at the very first shock.",
    "It was over in one course, with {winner} mounted and {loser} not.",
    "Latecomers to the stands missed it: {winner} unhorsed {loser} at the first pass.",
    "{winner} rode once down the lists, and left {loser} lying in them.",
)
UNHORSED = (
    "{winner} unhorsed {loser} at the {nth} pass.",
    "They ran {passes} before {winner} found the mark and {loser} found the ground.",
    "At the {nth} pass {winner} bore {loser} clean over the crupper.",
    "It took {winner} {passes} to part {loser} from the saddle.",
    "The {nth} pass settled it: {loser} fell, and {winner} rode on.",
    "{loser} lasted until the {nth} pass, when {winner}’s lance struck true.",
    "On the {nth} course {winner} sent {loser} crashing into the sand.",
)
AFTER_LONG_CONTEST = (
    "The squires ran short of lances: it was the {nth} pass before {winner} unhorsed {loser}.",
    "Neither would give way until the {nth} pass, when {loser} at last went down before {winner}.",
    "The stands were hoarse by the {nth} pass, when {winner} finally toppled {loser}.",
    "It took {passes} to tell them apart, and then {winner} was mounted and {loser} was not.",
)
BLUNDERED = (
    "{loser} came to grief unaided at the {nth} pass, and {winner} had only to stay mounted.",
    "A blunder at the {nth} pass threw {loser}, and made {winner} a present of the bout.",
    "The {nth} pass went badly wrong for {loser}, who fell and left the field to {winner}.",
)
ON_POINTS = (
    "After {passes} the heralds added up the score, and {winner} had beaten {loser} on points.",
    "It went to the score: {winner} had the better of {loser} over {passes}.",
)
SCORE = ("The tally stood at {won} to {lost}.", "The heralds made it {won} to {lost}.")
LESS_HURT = (
    "Both fell at the {nth} pass, and the judges found for {winner}, who was the less hurt.",
    "The {nth} pass emptied both saddles. {winner} had come off lighter, and was given the bout.",
)
COLLAPSED = (
    "After the {nth} pass {loser} could not go on, and the bout was {winner}’s.",
    "{winner} stood the battering better: {loser} could not go on after {passes}.",
    "Wounds decided it. They had run {passes} when {loser} could not go on, and {winner} had won.",
    "{loser} could not go on after the {nth} pass, and the heralds cried {winner}’s name.",
)
BATTERED = (
    "{winner} stood the battering better: the {nth} pass was the last that {loser} could ride.",
    "Wounds decided it. The {nth} pass finished {loser}, and {winner} had the victory.",
    "The {nth} pass was more than {loser} could bear, and the heralds cried {winner}’s name.",
)
NEVER_CHARGED = (
    "{loser} proved too weak to couch a lance, and the bout went to {winner}.",
    "{loser} swayed before the charge and could not go on, which gave {winner} the bout.",
    "Not a lance was lowered: {loser} could not go on, and {winner} had the victory.",
)
NEITHER_CHARGED = (
    "Neither had the strength to couch a lance, and the bout had no winner.",
    "The charge was never sounded: neither could go on, and neither won.",
)
AFOOT = (
    "Both fell at the {nth} pass and drew swords, and on foot {winner} beat {loser} down.",
    "The {nth} pass left both in the sand, so steel settled it: {winner} overcame {loser} on foot.",
)
YIELDED = (
    "{loser} lowered the lance and yielded to {winner}.",
    "{loser} raised a hand, and yielded the bout to {winner}.",
)
RULED = (
    "The marshal gave the bout to {winner}.",
    "By the marshal’s ruling, {winner} had the victory over {loser}.",
)
RULED_VOID = ("The marshal gave the bout to neither.", "By the marshal’s ruling, nobody won.")
BOTH_LOST = (
    "Both fell at the {nth} pass, and the judges gave it to neither.",
    "The {nth} pass emptied both saddles, and the marshal struck out both names.",
)
BOTH_SPENT = (
    "They rode each other to a standstill, and neither could claim the bout.",
    "It ended with both spent, and no winner to cry.",
)
WALKOVER = (
    "{loser} could not answer the trumpet, and {winner} rode the lists alone.",
    "The heralds called {loser} three times in vain, so {winner} had a walkover.",
    "{winner} had a walkover, for {loser} did not take the field.",
)
BYE = ("{winner} had a bye.",)
UNOPPOSED = ("Nobody had come through to face {winner}, who had a walkover.",)
NOBODY_RODE = (
    "Nobody answered the trumpet, and the bout was void.",
    "The heralds called in vain, and struck the bout from the roll.",
)

RODE_WOUNDED = (
    "{knight} came to the lists already {state}.",
    "{knight} was still {state} when the trumpet sounded.",
    "Though {state}, {knight} called for a horse.",
    "{knight} was {state}, but would not hear of withdrawing.",
)
BOTH_WOUNDED = (
    "Both came to the lists with wounds still open.",
    "The pair of them were already the worse for wear.",
    "Each had to be helped into the saddle.",
    "There were bandages under both coats of mail.",
    "The surgeons had advised them both against it.",
)
REMOUNTED = (
    "They fell at the same stroke {times}, and both climbed back up.",
    "Both had to be picked out of the sand {times} and put back on their horses.",
)
AT_TABLE = (
    "{winner} had the better of {loser}.",
    "The day went to {winner}.",
    "{loser} gave a good account, but {winner} gave a better.",
    "When the dust settled, {winner} was the victor.",
)
LUCKY = (
    "Only luck had kept {knight} in the saddle.",
    "{knight} had fortune to thank for an earlier escape.",
    "With less luck, {knight} would have been the one to fall.",
    "It had been a near thing for {knight}, whose luck held.",
    "Some said that {knight} owed it to a lucky star.",
)
UPSET = (
    "Few in the stands would have bet on that.",
    "It was an upset, for {loser} was reckoned much the better lance.",
    "The heralds had to look twice: {loser} had been the favourite.",
    "So much for reputation.",
    "Nobody had given {winner} much of a chance.",
    "By rights it should have been {loser}’s bout.",
    "The stands took a moment to believe it.",
)
COSTLY = (
    "The victory cost {winner} dear.",
    "{winner} was in no state to celebrate.",
    "It was hard to tell the victor by looking.",
)
AVENGED = (
    "So {winner} avenged a defeat suffered {when}.",
    "That paid {loser} back for their meeting {when}.",
)
REPEATED = (
    "It had gone the same way {when}.",
    "{loser} had fared no better when they met {when}.",
)
CARRIED_OFF = (
    "{knight} was out, and was carried from the field.",
    "{knight} was out, gravely hurt, and a litter was sent for.",
    "{knight} was out, and in the surgeons’ hands.",
    "{knight} was out, and left the lists on a hurdle.",
)
SLAIN = ("{knight} did not rise, and never will.", "The stands fell silent, for {knight} was dead.")

FIRST_DAY = ("The trumpets opened the lists, and the day saw {bouts}.",)
LATER_DAY = (
    "The lists were raked afresh for {bouts}.",
    "The stands filled again for {bouts}.",
    "The trumpets sounded for {bouts}.",
    "Morning brought fresh lances for {bouts}.",
)
REST_DAY = (
    "No lance was broken that day. The armourers had the field to themselves.",
    "The lists stood empty, and the knights rested.",
    "It was a day of rest, with nothing ridden.",
)
HEALED_OVERNIGHT = (
    "The night’s rest did some good to {knights}.",
    "Sleep and the surgeons mended {knights} somewhat.",
    "By morning the wounds of {knights} had eased.",
)
SLEPT_WOUNDED = (
    "{knights} went to bed in a bad way.",
    "It was a long night for {knights}.",
    "Lamps burned late for {knights}.",
)
