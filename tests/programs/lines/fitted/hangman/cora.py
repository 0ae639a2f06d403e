def get_secret():
    secret = input("Enter the secret word: ")
    n = 0
    while n < 60:
        print()
        n += 1
    return secret

def do_turn(display, misses):
    print("Word so far:", display, "\nMisses:", misses)
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    updated = []
    replaced = 0
    for pos in range(len(word)):
        if display[pos] != "_":
            updated.append(display[pos])
        elif word[pos] == letter:
            updated.append(letter)
            replaced += 1
        else:
            updated.append("_")
    return "".join(updated), replaced

secret = get_secret()
display = "_" * len(secret)
misses = 0
unknown = len(secret)
while misses < 6 and unknown > 0:
    entry = do_turn(display, misses)
    if len(entry) != 1:
        print("Oops, one letter at a time.")
    display, replaced = new_display(secret, display, entry)
    unknown = unknown - replaced
    if replaced == 0:
        misses = misses + 1
if unknown == 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Six misses. You lose.")
