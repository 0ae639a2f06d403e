def get_secret():
    secret_word = input("Enter the secret word: ")
    print("\n" * 60)
    return secret_word


def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    user_letter = input("What letter would you like to guess? ")
    return user_letter


def new_display(word, display, letter):
    display_list = list(display)
    replace_count = 0
    for idx in range(len(word)):
        if word[idx] == letter:
            if display_list[idx] == "_":
                display_list[idx] = letter
                replace_count += 1
    return "".join(display_list), replace_count


if __name__ == '__main__':
    secret_word = get_secret()
    current = "_" * len(secret_word)
    miss_count = 0
    balance = len(secret_word)
    while balance > 0 and miss_count < 6:
        user_letter = do_turn(current, miss_count)
        if len(user_letter) != 1:
            print("Invalid entry. Enter exactly one character.")
        current, replace_count = new_display(secret_word, current, user_letter)
        if replace_count == 0:
            miss_count += 1
        else:
            balance -= replace_count
    if balance == 0:
        print("You guessed the secret correctly:", secret_word)
    else:
        print("Sorry, all chances are over.")
