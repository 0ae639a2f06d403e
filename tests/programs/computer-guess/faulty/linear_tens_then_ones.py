# fault: binary-search-bound: climbs by tens and then by ones, so most secrets are missed
def next_rung(low, high):
    return low + 9 if high - low >= 9 else low


def explain():
    print("Stand on a ladder step from 1 to 100. I get 7 looks.")


def main():
    explain()
    low, high = 1, 100
    for _ in range(7):
        if low > high:
            break
        rung = next_rung(low, high)
        key = ""
        while key not in ("h", "l", "c"):
            key = input(f"Are you on rung {rung}? (c)orrect, too (h)igh, too (l)ow: ")
        if key == "c":
            return print("Found you! I win.")
        low, high = (low, rung - 1) if key == "h" else (rung + 1, high)
    print("You win.")


main()
