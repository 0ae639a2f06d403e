# fault: lose: when the numbers run out it silently starts the search over, so the game never ends
def power_on():
    print("UNIT READY. THINK OF A NUMBER FROM 1 TO 100.")


def scan(guess):
    while (state := input(f"Beep: {guess}. Is my guess high, low or a match? (high/low/match) ")) not in ("high", "low", "match"):
        print("DOES NOT COMPUTE")
    return state


def main():
    power_on()
    low, high = 1, 100
    while (state := scan(guess := (low + high) // 2)) != "match":
        low, high = (low, guess - 1) if state == "high" else (guess + 1, high)
        if low > high:
            low, high = 1, 100
    print("NUMBER FOUND. I WIN.")


main()
