LINES = ["I'll open with {}.", "Then maybe {}?", "Let me try {}.", "Could it be {}?",
         "I have a feeling about {}.", "Surely {}.", "My final answer is {}."]

def set_scene():
    print("Think of a number from 1 to 100.")
    print("Say over when my guess is too high, under when it is too low, spot on when it is right.")

def hear():
    said = input("over / under / spot on: ").strip().lower()
    while said not in ["over", "under", "spot on"]:
        said = input("Eh? over / under / spot on: ").strip().lower()
    return said

def main():
    set_scene()
    low, high = 1, 100
    guess = 42  # lucky number, and both sides still fit in six more guesses
    ending = "I did not get it. You win!"
    for line in LINES:
        print(line.format(guess), f"(chance: {100 / (high - low + 1):.1f}%)")
        said = hear()
        if said == "spot on":
            ending = "I found it, so I win and you lose!"
            break
        if said == "over":
            high = guess - 1
        else:
            low = guess + 1
        if low > high:
            break
        guess = (low + high) // 2
    print(ending)
    input("Game over. Any comments for the programmer? ")

main()
