def get_letter(prompt, first, second):
    while True:
        letter = input(prompt).strip().lower()
        if letter == first or letter == second:
            return letter
        print("Please answer", first, "or", second)

def finish(found):
    if found:
        print("I found your number. I win!")
    else:
        print("No guesses left. I win!")

def main():
    print("Choose a secret number from 1 to 100.")
    start, end = 1, 100
    found = False
    count = 0
    while not found and count < 7 and start <= end:
        mid = (start + end) // 2
        count += 1
        found = get_letter(f"Is it {mid}? [y/n] ", "y", "n") == "y"
        if not found:
            if get_letter("Too high or too low? [h/l] ", "h", "l") == "h":
                end = mid - 1
            else:
                start = mid + 1
    finish(found)

main()
