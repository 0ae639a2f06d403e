def get_secret():
    wort = input("Enter the secret word: ")
    print("\n" * 60)
    return wort

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    return input("Welcher Buchstabe? ")

def new_display(word, display, letter):
    neu = ""
    anzahl = 0
    for stelle in range(len(word)):
        if word[stelle] == letter and display[stelle] == "_":
            neu += letter
            anzahl += 1
        else:
            neu += display[stelle]
    return neu, anzahl

geheim = get_secret()
anzeige = "_" * len(geheim)
offen = len(geheim)
fehler = 0
while offen > 0 and fehler < 6:
    zeichen = do_turn(anzeige, fehler)
    if len(zeichen) != 1:
        print("Fehler: bitte genau ein Zeichen.")
        continue
    if input("Sicher? (j/n) ").lower() == "n":
        continue
    anzeige, anzahl = new_display(geheim, anzeige, zeichen)
    offen -= anzahl
    if zeichen not in geheim:
        fehler += 1

if offen == 0:
    print("You guessed the secret correctly:", geheim)
else:
    print("Leider verloren. Das Wort war", geheim)
