MAX_MISSES = 6
def get_secret():
    secret = ""
    while secret == "":
        secret = input("Enter the secret word: ")
    print("\n" * 60)
    return secret
def do_turn(display, misses):
    print("_" * 25)
    print("Word so far: {}".format(display))
    print("Misses: {} ({} lives left)".format(misses, MAX_MISSES - misses))
    while len(key := input("Your letter: ")) != 1:
        print("Please enter ONE character.")
    return key
def new_display(word, display, letter):
    pieces = []
    for real, shown in zip(word, display):
        pieces.append(real if real == letter else shown)
    return "".join(pieces), pieces.count(letter) - display.count(letter)
def main():
    secret = get_secret()
    game = {"display": "_" * len(secret), "misses": 0, "left": len(secret)}
    while game["left"] > 0 and game["misses"] < MAX_MISSES:
        key = do_turn(game["display"], game["misses"])
        game["display"], got = new_display(secret, game["display"], key)
        game["left"] -= got
        if got == 0:
            game["misses"] += 1
    if game["left"] == 0:
        print("You guessed the secret correctly: {}".format(secret))
    else:
        print("You have not guessed the secret: {}".format(secret))
    input("Press enter to close")
if __name__ == '__main__':
    main()
