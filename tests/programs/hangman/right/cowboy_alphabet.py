import sys
print("Howdy partner, welcome to the Wild West Hangin'")
input("Press Enter when the guesser aint lookin")
def get_secret():
    w = input("Enter the secret word: ")
    sys.stdout.write("\n" * 60)
    return w
def new_display(word, display, letter):
    d = ""
    for ch in word:
        if ch == letter:
            d += ch
        else:
            d += display[len(d)]
    return d, display.count("_") - d.count("_")
def do_turn(display, misses):
    print("Word so far: " + display)
    print("Misses: " + str(misses))
    shot = input("Fire a letter: ")
    return shot
secret = get_secret()
display = "_" * len(secret)
misses = 0
unknown = len(secret)
ammo = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
while unknown > 0:
    print("Ammo:", ammo)
    shot = do_turn(display, misses)
    if len(shot) > 1 or shot == "":
        print("Whoa there, one bullet at a time")
        continue
    ammo = ammo.replace(shot, "")
    display, hits = new_display(secret, display, shot)
    unknown -= hits
    if secret.count(shot) == 0:
        misses += 1
    if misses == 6:
        print("Yer swingin', partner. Twas " + secret)
        break
else:
    print("You guessed the secret correctly: " + secret)
