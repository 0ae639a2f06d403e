import sys

def ask(q):
    sys.stdout.write(q)
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        raise SystemExit
    return line.rstrip("\r\n")

def get_secret():
    w = ask("Enter the secret word: ")
    sys.stdout.writelines(["\n"] * 60)
    return w

def do_turn(d, m):
    sys.stdout.write("word so far:\t%s\nmisses:\t\t%d\n" % (d, m))
    return ask("letter> ")

def new_display(w, d, c):
    r = [c if w[i] == c else d[i] for i in range(len(w))]
    return "".join(r), r.count(c) - d.count(c)

def main():
    w = get_secret()
    d, m, u = "_" * len(w), 0, len(w)
    while u and m < 6:
        c = do_turn(d, m)
        if len(c) != 1:
            sys.stdout.write("error: expected 1 character, got %d\n" % len(c))
            continue
        d, n = new_display(w, d, c)
        u, m = u - n, m + (n == 0)
    sys.stdout.write("you lost\n" if u else "you guessed the secret correctly: %s\n" % w)
    return 0

if __name__ == "__main__":
    sys.exit(main())
