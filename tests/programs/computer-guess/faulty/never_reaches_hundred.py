# fault: binary-search-bound: the candidates stop at 99, so 100 is never found
def shush():
    print("Bookmark one of the pages from 1 to 100.")


def look(page):
    while True:
        note = input(f"I open page {page}. Is your bookmark earlier, later, or found? ")
        if note in ("earlier", "later", "found"):
            return note


def main():
    shush()
    pages = list(range(1, 100))
    while pages:
        place = len(pages) // 2
        note = look(pages[place])
        if note == "found":
            return print("I found it, so I win.")
        pages = pages[:place] if note == "earlier" else pages[place + 1:]
    print("You win this one.")


main()
