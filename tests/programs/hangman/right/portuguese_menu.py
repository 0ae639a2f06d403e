MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    palavra = input("Digite a palavra secreta: ")
    print("\n" * SCROLL_LINES)
    return palavra

def do_turn(display, misses):
    print("Palavra / Word so far:", display)
    print("Erros / Misses:", misses)
    letra = input("Qual letra? ")
    while len(letra) != 1:
        print("So uma letra!")
        letra = input("Qual letra? ")
    return letra

def new_display(word, display, letter):
    """Return the display with `letter` filled in, and how many underscores that replaced."""
    # TODO (step 4): Each ... is a blank for you to fill in.
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] == "_" and letter == word[position]:
            result += word[position]
            replaced += 1
        else:
            result += display[position]
    return result, replaced

def jogo():
    secret = get_secret()
    display = "_" * len(secret)
    erros = 0
    faltam = len(secret)
    while faltam > 0 and erros < MAX_MISSES:
        display, n = new_display(secret, display, do_turn(display, erros))
        faltam -= n
        if n == 0:
            erros += 1
    if faltam == 0:
        print("Parabens! You guessed the secret correctly:", secret)
    else:
        print("Perdeu! Era", secret)

while True:
    op = input("1 - Jogar\n2 - Regras\n0 - Sair\nEscolha: ")
    if op == "1":
        jogo()
    elif op == "2":
        print("Com 6 erros voce perde")
    elif op == "0":
        break
