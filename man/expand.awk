# Prints one page of man/contents as Markdown, with its directives carried out.
# Variables: page (as in brainworks.1), source (the top folder), program, keys.

function fail(why) {
    print "man/contents:" NR ": " why >"/dev/stderr"
    failed = 1
    exit 1
}

# Splits --help into usage, summary, and part[HEADING], in which a row is a line of a table.
function read_help(command,    line, heading, name, count) {
    while ((command | getline line) > 0) {
        if (++count == 1)
            usage = substr(line, length("Usage: ") + 1)
        else if (count == 3)
            summary = line
        else if (line ~ /^[A-Z].*:$/)
            heading = substr(line, 1, length(line) - 1)
        else if (heading ~ /^Example/ && sub(/^  /, "", line))
            part["Example"] = part["Example"] line "\n"
        else if (sub(/^   +/, " ", line))
            part[heading] = part[heading] piped(line)
        else if (sub(/^  /, "", line) && match(line, /  +/)) {
            name = "`" piped(substr(line, 1, RSTART - 1)) "`"
            line = substr(line, RSTART + RLENGTH)
            part[heading] = part[heading] "\n| " name " | " piped(line)
        }
    }
    if (close(command) || summary == "")
        fail(command " failed")
}

function piped(text,    pieces, count, i, out) {
    count = split(text, pieces, "|")
    for (i = 1; i <= count; i++)
        out = out (i > 1 ? "\\|" : "") pieces[i]
    return out
}

function rows(heading) {
    if (heading in part)
        print "| Name | Meaning |\n|---|---|" part[heading] "\n"
}

# A section of a page of docs/, less its heading; with no title, what comes before the first.
function quote(file, title,    line, level, depth, fenced, found, text) {
    while ((getline line <file) > 0) {
        if (line ~ /^ *```/)
            fenced = !fenced
        if (fenced || !match(line, /^#+ /)) {
            if (depth)
                print line
            continue
        }
        level = RLENGTH - 1
        text = substr(line, RLENGTH + 1)
        if (depth && (level <= depth || title == ""))
            break
        if (depth)
            print "### " text
        else if (title == "" || text == title)
            found = depth = level
    }
    close(file)
    if (!found)
        fail(file " has no section \"" title "\"")
}

function copy(command,    line) {
    while ((command | getline line) > 0)
        print line
    if (close(command))
        fail(command " failed")
}

$1 == "@date" { date = $2 }
$1 == "@page" {
    on_page = ($2 == page)
    if (!on_page)
        next
    seen = 1
    name = substr(page, 1, length(page) - 2)
    section = substr(page, length(page))
    summary = substr($0, length($1 " " $2 " ") + 1)
    if (section == "1")
        read_help(program " " substr(name, length("brainworks-") + 1) " --help")
    print "% " toupper(name) " " section " " date
    print "## Name\n" name " - " tolower(substr(summary, 1, 1)) \
        substr(summary, 2, length(summary) - 2)
    if (section == "1")
        print "## Synopsis\n`" usage "`"
    print "## Description"
    next
}
!on_page { next }
$1 == "@summary" { print summary "\n"; next }
$1 == "@commands" { rows("Commands"); next }
$1 == "@flags" {
    print "## Options"
    rows(name == "brainworks" ? "Flags of every command" : "Flags")
    if (name != "brainworks")
        print "The flags of every command, such as `--pack` and `--json`, are in brainworks(1).\n"
    print "## Examples\n```\n" part["Example"] "```"
    next
}
$1 == "@keys" { copy(keys " " $2); next }
$1 == "@docs" { quote(source "/docs/" $2, substr($0, length($1 " " $2 " ") + 1)); next }
/^@/ { fail("unknown directive " $1) }
{ print }

END {
    if (!failed && !seen)
        fail("there is no page " page)
}
