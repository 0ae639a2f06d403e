# fault: win: the result is decided by the counter, so a correct seventh guess is announced as the player's win
def get(prompt, a, b):
    while True:
        x = input(prompt).upper()
        if x == a or x == b:
            return x
def result(count, stuck):
    if count < 7 and not stuck:
        print("I got it! I win!")
    else:
        print("I ran out of guesses. You win!")
def main():
    print("Think of a number from 1 to 100")
    low = 1
    high = 100
    count = 0
    while count < 7 and low <= high:
        guess = (low + high) // 2
        count += 1
        if get(f"{count}/7: {guess}? (y/n) ", "Y", "N") == "Y":
            break
        if get("Too high or too low? (h/l) ", "H", "L") == "H":
            high = guess - 1
        else:
            low = guess + 1
    result(count, low > high)
main()
