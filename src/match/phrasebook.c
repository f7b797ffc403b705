#include "match/phrasebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "tables/load/snapshot.h"
#include "tables/parse/document.h"

/** Lower-case words, each with a space on either side, so that a search finds only whole ones. */
typedef struct words {
    char chars[BW_LONGEST_CHAT + 3];
} words;

static bool is_letter_or_digit(char c)
{
    return (bw_lower(c) >= 'a' && bw_lower(c) <= 'z') || bw_is_digit(c);
}

/** Drops punctuation and the game's colour codes. Too long a text has no words. */
static words words_of(const char *text)
{
    words out = { " " };
    size_t length = 1;
    if (strlen(text) > BW_LONGEST_CHAT)
        return out;
    for (; *text; text++) {
        if (*text == '^' && is_letter_or_digit(text[1]))
            text++;
        else if (is_letter_or_digit(*text) || (unsigned char)*text > '~')
            out.chars[length++] = bw_lower(*text);
        else if (out.chars[length - 1] != ' ')
            out.chars[length++] = ' ';
    }
    if (out.chars[length - 1] != ' ')
        out.chars[length] = ' ';
    return out;
}

static bool is_blank(const words *text)
{
    return text->chars[1] == '\0';
}

/** `part` is as the `chars` of some words, and is not blank. */
static void cut(words *text, const char *part)
{
    for (char *at = strstr(text->chars, part); at; at = strstr(at, part)) {
        const char *rest = at + strlen(part) - 1;
        memmove(at, rest, strlen(rest) + 1);
    }
}

static words without_ignored(const bw_phrasebook *book, words text)
{
    for (int32_t i = 0; i < book->ignored.count; i++)
        cut(&text, book->ignored.items[i]);
    return text;
}

static void read_list(bw_phrasebook *book, const bw_doc_node *list, bw_names *out,
                      bw_diagnostics *diagnostics)
{
    if (!list || !bw_doc_expect(list, BW_DOC_LIST, diagnostics))
        return;
    out->count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const bw_doc_node *entry = &list->children[i];
        if (!bw_doc_expect(entry, BW_DOC_SCALAR, diagnostics))
            continue;
        const words phrase = without_ignored(book, words_of(entry->text));
        if (is_blank(&phrase))
            bw_diagnose(diagnostics, entry->mark,
                        "this needs a word that is not ignored already, and at most %d characters",
                        BW_LONGEST_CHAT);
        else
            BW_PUSH(*out, bw_pool_string(&book->pool, phrase.chars));
    }
}

static const char *read_reply(bw_phrasebook *book, const bw_doc_node *reply,
                              bw_diagnostics *diagnostics)
{
    if (!reply || !bw_doc_expect(reply, BW_DOC_SCALAR, diagnostics) || !*reply->text)
        return NULL;
    if (strlen(reply->text) <= BW_LONGEST_CHAT && bw_is_info_safe(reply->text) &&
        !strchr(reply->text, '%'))
        return bw_pool_string(&book->pool, reply->text);
    bw_diagnose(diagnostics, reply->mark,
                "a reply is one line of at most %d characters, with none of \\ \" ; %%",
                BW_LONGEST_CHAT);
    return NULL;
}

static void read_file(const char *path, bw_phrasebook *out, bw_diagnostics *diagnostics)
{
    static const char *const keys[] = { [BW_ORDER_FREE] = "free",
                                        [BW_ORDER_ATTACK] = "attack",
                                        [BW_ORDER_DEFEND] = "defend",
                                        [BW_ORDER_FOLLOW] = "follow",
                                        [BW_ORDER_POINT_A] = "point_a",
                                        [BW_ORDER_POINT_B] = "point_b",
                                        [BW_ORDER_CAMP] = "camp",
                                        [BW_PHRASE_REPORT] = "report",
                                        [BW_PHRASE_LEAD] = "lead",
                                        [BW_PHRASE_KINDS] = "ignored",
                                        NULL };
    static const char *const order_keys[] = { "phrases", "reply", NULL };
    bw_bytes bytes;
    bw_error err;
    if (!bw_pack_file_read(path, BW_MAX_FILE_BYTES, &bytes, &err)) {
        bw_diagnose(diagnostics, (bw_source_span){ .file = path }, "%s", err.message);
        return;
    }
    bw_document document;
    bw_document_parse_yaml(path, &bytes, &document, diagnostics);
    free(bytes.data);
    bw_doc_expect_keys(&document.root, keys, diagnostics);
    read_list(out, bw_doc_find(&document.root, "ignored"), &out->ignored, diagnostics);
    for (int32_t kind = 0; kind < BW_PHRASE_KINDS; kind++) {
        const bw_doc_node *order = bw_doc_find(&document.root, keys[kind]);
        if (!order || !bw_doc_expect(order, BW_DOC_MAP, diagnostics))
            continue;
        bw_doc_expect_keys(order, order_keys, diagnostics);
        read_list(out, bw_doc_find(order, "phrases"), &out->phrases[kind], diagnostics);
        if (bw_doc_find(order, "reply"))
            out->replies[kind] = read_reply(out, bw_doc_find(order, "reply"), diagnostics);
    }
    bw_document_free(&document);
}

void bw_phrasebook_load(const bw_tables_def *def, bw_phrasebook *out, bw_diagnostics *diagnostics)
{
    *out = (bw_phrasebook){ 0 };
    bw_diagnostics unheard = { 0 };
    bw_table_snapshot snapshot;
    bw_snapshot_take(def, &snapshot, &unheard);
    for (int32_t i = 0; i < snapshot.order_files.count; i++)
        read_file(snapshot.order_files.items[i], out, diagnostics);
    bw_snapshot_free(&snapshot);
    bw_diagnostics_free(&unheard);
}

void bw_phrasebook_free(bw_phrasebook *book)
{
    for (int32_t kind = 0; kind < BW_PHRASE_KINDS; kind++)
        free(book->phrases[kind].items);
    free(book->ignored.items);
    bw_pool_free(&book->pool);
    *book = (bw_phrasebook){ 0 };
}

static bool is_order(const bw_phrasebook *book, const words *message, int32_t *out)
{
    const words gist = without_ignored(book, *message);
    for (int32_t kind = 0; kind < BW_PHRASE_KINDS; kind++) {
        for (int32_t i = 0; i < book->phrases[kind].count; i++) {
            if (strcmp(gist.chars, book->phrases[kind].items[i]) == 0) {
                *out = kind;
                return true;
            }
        }
    }
    return false;
}

/** As the Team Orders menu writes it: without colours, and cut short. */
static words menu_name(const char *name)
{
    enum { LONGEST = 15 };
    char cut_short[LONGEST + 1] = "";
    for (size_t length = 0; *name && length < LONGEST; name++) {
        if (*name == '^' && is_letter_or_digit(name[1]))
            name++;
        else
            cut_short[length++] = *name;
    }
    return words_of(cut_short);
}

/** The longest, since one name may be part of another. Returns its seat, or BW_NONE. */
static int32_t cut_name(words *message, const char *const names[BW_MAX_PLAYERS])
{
    int32_t found = BW_NONE;
    words longest = { " " };
    for (int32_t seat = 0; seat < BW_MAX_PLAYERS; seat++) {
        if (!names[seat])
            continue;
        const words whole = words_of(names[seat]);
        const words name = strstr(message->chars, whole.chars) ? whole : menu_name(names[seat]);
        if (strlen(name.chars) > strlen(longest.chars) && strstr(message->chars, name.chars)) {
            longest = name;
            found = seat;
        }
    }
    if (found != BW_NONE)
        cut(message, longest.chars);
    return found;
}

bool bw_phrasebook_read(const bw_phrasebook *book, const char *message,
                        const char *const names[BW_MAX_PLAYERS], int32_t *kind, uint64_t *named)
{
    words rest = words_of(message);
    *named = 0;
    while (!is_order(book, &rest, kind)) {
        const int32_t seat = cut_name(&rest, names);
        if (seat == BW_NONE)
            return false;
        *named |= UINT64_C(1) << (uint32_t)seat;
    }
    return true;
}
