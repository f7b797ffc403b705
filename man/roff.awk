# Turns the Markdown that docs/ is written in into man(7). Run it with LC_ALL=C. Variable: version.
# A table becomes a tagged list, which unlike tbl(1) reads well at any width.

BEGIN {
    for (i = 128; i < 256; i++)
        byte[sprintf("%c", i)] = i
    escape["\\"] = "\\e"
    escape["'"] = "\\(aq"
    escape["`"] = "\\(ga"
    escape["~"] = "\\(ti"
    escape["^"] = "\\(ha"
    escape["\""] = "\\(dq"
    escape["-"] = "\\-"
}

function escaped(text,    out, i, c, code, more) {
    for (i = 1; i <= length(text); i++) {
        c = substr(text, i, 1)
        if (c in byte) {
            more = byte[c] >= 240 ? 3 : byte[c] >= 224 ? 2 : 1
            for (code = byte[c] % (2 ^ (6 - more)); more > 0; more--)
                code = code * 64 + byte[substr(text, ++i, 1)] % 64
            c = sprintf("\\[u%04X]", code)
        } else if (c in escape) {
            c = escape[c]
        }
        out = out c
    }
    return out
}

# A link keeps its words, and names the page of docs/ if it gives one.
function unlinked(text,    link, middle, target) {
    while (match(text, /\[[^][]+\]\([^)]+\)/)) {
        link = substr(text, RSTART + 1, RLENGTH - 2)
        middle = index(link, "](")
        target = substr(link, middle + 2)
        link = substr(text, 1, RSTART - 1) substr(link, 1, middle - 1)
        text = substr(text, RSTART + RLENGTH)
        sub(/#.*/, "", target)
        text = link (target == "" ? "" : " (" target ")") text
    }
    return text
}

function styled(text,    out, span) {
    text = unlinked(text)
    while (match(text, /`[^`]+`|\*\*[^*]+\*\*|\*[A-Za-z][A-Za-z ]*\*|brainworks[-a-z_]*\([157]\)/)) {
        out = out escaped(substr(text, 1, RSTART - 1))
        span = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (span ~ /^b/) {
            out = out "\\fB" escaped(substr(span, 1, length(span) - 3)) "\\fR" \
                substr(span, length(span) - 2)
            continue
        }
        if (span ~ /^\*\*/)
            gsub(/[*`]/, "", span)
        else
            span = substr(span, 2, length(span) - 2)
        out = out "\\fB" escaped(span) "\\fR"
    }
    return out escaped(text)
}

function literal(line) {
    print (line ~ /^\./ ? "\\&" : "") line
}

function filled(text,    words, count, i, line) {
    count = split(styled(text), words, " ")
    for (i = 1; i <= count; i++) {
        if (line != "" && length(line words[i]) > 74) {
            literal(line)
            line = ""
        }
        line = line (line == "" ? "" : " ") words[i]
    }
    if (line != "")
        literal(line)
}

# A paragraph straight after a heading needs no macro.
function begin(macro) {
    flush()
    if (macro != ".PP" || !after_heading)
        print macro
    after_heading = 0
}

function flush() {
    filled(pending)
    pending = ""
}

function cells(line, out,    count, i) {
    gsub(/\\\|/, "\001", line)
    gsub(/^\||\| *$/, "", line)
    count = split(line, out, "|")
    for (i = 1; i <= count; i++) {
        gsub(/^ +| +$/, "", out[i])
        gsub(/\001/, "|", out[i])
    }
    return count
}

function row(line,    cell, count, i, tag, breaks) {
    count = cells(line, cell)
    if (cell[1] != "")
        last_tag = cell[1]
    begin(".TP 4")
    tag = styled(last_tag)
    # A tag is one line of output, however many of input it takes.
    while (length(tag) > 74 && match(substr(tag, 1, 74), /.* /)) {
        literal(substr(tag, 1, RLENGTH) "\\")
        tag = substr(tag, RLENGTH + 1)
    }
    literal(tag)
    for (i = 2; i <= count; i++) {
        if (cell[i] == "")
            continue
        if (breaks++)
            print ".br"
        filled((count > 2 && header[i] !~ /^Mean/ ? header[i] ": " : "") cell[i])
    }
}

/^ *```/ {
    if (fenced) {
        print ".EE\n.RE"
    } else {
        margin = index($0, "`")
        begin(".PP")
        print ".RS " (margin > 1 ? 8 : 4) "\n.EX"
    }
    fenced = !fenced
    next
}
fenced { literal(escaped(substr($0, margin))); next }

/^\|/ {
    if (++table_line == 1) {
        columns = cells($0, header)
        # The flags are under OPTIONS already.
        skips = header[1] == "Flag" && header[2] == "Default"
        if (!skips && (columns > 2 || header[2] !~ /^Mean/)) {
            begin(".PP")
            gsub(/`/, "", header[1])
            literal("\\fI" escaped(header[1] (columns == 2 ? " / " header[2] : "")) "\\fR")
        }
    } else if (table_line > 2 && !(skips && /^\| `--/)) {
        row($0)
    }
    next
}
{ table_line = 0 }

/^% / {
    print ".TH " $2 " " $3 " " $4 " \"BrainWorks " version "\" \"BrainWorks Manual\""
    print ".nh\n.ad l"
    next
}
/^##+ / {
    flush()
    title = substr($0, length($1) + 2)
    gsub(/`/, "", title)
    print ($1 == "##" ? ".SH " escaped(toupper(title)) : ".SS " escaped(title))
    after_heading = 1
    next
}
/^ *$/ || /^!\[/ { flush(); next }
/^- / { begin(".IP \\(bu 4"); pending = substr($0, 3); next }
/^[0-9]+\. / { begin(".IP " $1 " 4"); pending = substr($0, length($1) + 2); next }
{
    if (pending == "")
        begin(/^ / ? ".IP" : ".PP")
    pending = pending " " $0
}
END { flush() }
