# fault: win: a correct seventh guess is reported as a win for the player
def caddie(shot, yards):
    while True:
        call = input(f"Shot {shot}: {yards} yards. Type long (too high), short (too low) or in (correct): ")
        if call in ("long", "short", "in"):
            return call


def scorecard(shots, lost_ball):
    print("I missed it. You win!" if shots >= 7 or lost_ball else "Got it! I win!")


def main():
    print("Put the hole 1 to 100 yards away.")
    near, far, shots, call = 1, 100, 0, ""
    while call != "in" and near <= far:
        shots += 1
        yards = (near + far) // 2
        call = caddie(shots, yards)
        if call == "long":
            far = yards - 1
        elif call == "short":
            near = yards + 1
    scorecard(shots, near > far)


main()
