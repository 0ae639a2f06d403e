OPTIONS = {
    "1": "Yes, that's my number",
    "2": "My number is bigger",
    "3": "My number is smaller",
}


def show_options():
    for key, label in OPTIONS.items():
        print(f"[{key}] {label}")


def pick():
    key = input("Option: ").strip()
    if key not in OPTIONS:
        print("Pick one of the listed options.")
        return pick()  # ask again
    return key


def main():
    print("The Oracle will find any number from 1 to 100 in 7 visions. Think of one.")
    # every number that could still be the secret
    possible = list(range(1, 101))
    visions = 7
    while possible and visions:
        vision = possible[len(possible) // 2]
        visions -= 1
        print(f"\nThe Oracle says {vision}.")
        show_options()
        key = pick()
        if key == "1":
            print("The Oracle has found it! The Oracle is never wrong.")
            return
        if key == "2":
            possible = [n for n in possible if n > vision]
        else:
            possible = [n for n in possible if n < vision]
    print("The Oracle is defeated. You have won.")


if __name__ == "__main__":
    main()
