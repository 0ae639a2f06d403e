"""Twenty-one."""


def main():
    # TODO
    pass


main()
