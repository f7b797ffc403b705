/* Applying one file, or one --set, to the draft. Every value is checked as it is applied, so a
 * mistake is reported even where a later pack hides it. */
#include <fnmatch.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "base/unicode.h"
#include "tables/load/draft.h"
#include "tables/parse/reader.h"
#include "tables/schema/name.h"
#include "tables/schema/text_list.h"

enum { LONGEST_KEPT_LINE = 1024 };

typedef struct applier {
    bw_draft *draft;
    bw_table_id table;
    bw_draft_record *record;
    const char *path;
    const void *writer;
    bool is_wildcard;
} applier;

/* Documents are freed as soon as they are applied. */
static bw_source_span keep_mark(const applier *apply, bw_source_span mark)
{
    const bool is_short =
        mark.source && strnlen(mark.source, LONGEST_KEPT_LINE) < LONGEST_KEPT_LINE;
    mark.file = apply->path;
    mark.source = is_short ? bw_pool_string(&apply->draft->pool, mark.source) : NULL;
    return mark;
}

static void resolve_names(const applier *apply, const bw_field *field, bw_draft_entry *entry)
{
    bw_value *value = &entry->value;
    const bool is_parent = field == &bw_inherits_field;
    const bw_table_id target = is_parent ? apply->table : bw_field_target(apply->table, field);
    if (target == BW_TABLE_COUNT)
        return;
    value->text = bw_fold_name(&apply->draft->pool, value->text, strlen(value->text));
    if (is_parent || strcmp(value->text, "none") != 0)
        value->number = bw_draft_refer(apply->draft, target, value->text, entry->mark);
}

static void warn_of_bare_share(const applier *apply, const bw_field *field, const bw_doc_node *node)
{
    double share;
    bw_error err;
    if (field->type == BW_FIELD_SHARE && bw_number_read(node->text, &share, &err) &&
        share >= BW_DOUBTFUL_SHARE)
        bw_warn(apply->draft->diagnostics, node->mark,
                "%s: %s means %s%%; write that, or %s%% if that is what you meant", field->key,
                bw_number(share).chars, bw_number(share * 100).chars, bw_number(share).chars);
}

static void warn_of_grouping(const applier *apply, const bw_field *field, const bw_doc_node *node,
                             double number)
{
    const double grouped = number * 1000;
    if (field->type == BW_FIELD_REAL && bw_point_may_group(node->text) && grouped <= field->max)
        bw_warn(apply->draft->diagnostics, node->mark,
                "%s: this is read as %s; write %s if that is what you meant", field->key,
                bw_number(number).chars, bw_number(grouped).chars);
}

/* In prose, "Sorry; again?" and "We are #1" are not meant as comments. */
static bool check_not_cut_short(const applier *apply, const bw_field *field,
                                const bw_doc_node *node)
{
    const bool is_prose = field->form == BW_TEXT_LINES || field->form == BW_TEXT_PARAGRAPH;
    const char *rest =
        is_prose && *node->text && node->mark.source ? strstr(node->mark.source, node->text) : NULL;
    rest = rest ? rest + strlen(node->text) : "";
    if (*rest != ';' && *rest != '#' && !(bw_starts_with(rest, " #") && !strchr(" \n", rest[2])))
        return true;
    bw_diagnose(apply->draft->diagnostics, node->mark,
                "%s: the ; or # after this starts a comment; put the whole text in double quotes",
                field->key);
    return false;
}

/* Each entry is read alone first, so that a mistake is shown on its own line. */
static bool check_entries(const applier *apply, const bw_field *field, const bw_doc_node *list)
{
    bw_diagnostics *diagnostics = apply->draft->diagnostics;
    const int32_t before = diagnostics->errors;
    for (int32_t i = 0; i < list->count; i++) {
        const bw_doc_node *entry = &list->children[i];
        bw_value value;
        bw_error err;
        if (entry->kind != BW_DOC_SCALAR)
            bw_diagnose(
                diagnostics, entry->mark,
                "%s: YAML gives a colon, { and [ a meaning of their own; put this in double quotes",
                field->key);
        else if (field->form == BW_TEXT_LINES && strchr(entry->text, bw_list_mark(field->form)))
            bw_diagnose(diagnostics, entry->mark,
                        "%s: a | divides one line from the next; take it out", field->key);
        else if (!bw_value_read(field, entry->text, &apply->draft->pool, &value, &err))
            bw_diagnose(diagnostics, entry->mark, "%s: %s", field->key, err.message);
        else
            check_not_cut_short(apply, field, entry);
    }
    return diagnostics->errors == before;
}

static void assign(const applier *apply, const bw_field *field, bw_draft_entry *entry,
                   const bw_doc_node *node)
{
    bw_diagnostics *diagnostics = apply->draft->diagnostics;
    if (apply->writer && entry->writer == apply->writer)
        bw_diagnose(diagnostics, node->key_mark,
                    "%s is written twice, on lines %d and %d; keep one", field->key,
                    entry->mark.line, node->key_mark.line);
    *entry = (bw_draft_entry){ true, .mark = keep_mark(apply, node->mark), .writer = apply->writer,
                               .order = ++apply->draft->values_applied,
                               .is_wildcard = apply->is_wildcard };
    const bool is_list = node->kind == BW_DOC_LIST && bw_is_list_form(field->form);
    if (is_list ? !check_entries(apply, field, node)
                : !bw_doc_expect(node, BW_DOC_SCALAR, diagnostics) ||
                      !check_not_cut_short(apply, field, node))
        return;
    const char *text =
        is_list ? bw_doc_joined(node, bw_list_mark(field->form), &apply->draft->pool) : node->text;
    bw_error err;
    if (!bw_value_read(field, text, &apply->draft->pool, &entry->value, &err)) {
        bw_diagnose(diagnostics, node->mark, "%s: %s", field->key, err.message);
        return;
    }
    warn_of_bare_share(apply, field, node);
    warn_of_grouping(apply, field, node, entry->value.number);
    resolve_names(apply, field, entry);
}

static const bw_field *first_in_section(const bw_schema *schema, const char *section)
{
    const size_t length = strlen(section);
    for (int32_t i = 0; i < schema->field_count; i++)
        if (bw_starts_with(schema->fields[i].key, section) && schema->fields[i].key[length] == '.')
            return &schema->fields[i];
    return NULL;
}

static const char *last_part(const char *key)
{
    const char *dot = strrchr(key, '.');
    return dot ? dot + 1 : key;
}

/* Offers what could stand where the key's last part does: its sibling keys and sections. */
static bw_nearest nearest_sibling(const applier *apply, const char *key, size_t prefix)
{
    const bw_table_kind *kind = apply->record->kind;
    bw_nearest nearest = { .typed = key + prefix };
    bw_pool *pool = &apply->draft->pool;
    const bool is_dotted = strchr(nearest.typed, '.') != NULL;
    for (int32_t i = 0; i < kind->schema->field_count; i++) {
        const char *other = kind->schema->fields[i].key;
        if (strncmp(other, key, prefix) != 0)
            continue;
        other += prefix;
        bw_nearest_offer(&nearest,
                         is_dotted ? other : bw_pool_substring(pool, other, strcspn(other, ".")));
    }
    if (kind->inherits && prefix == 0)
        bw_nearest_offer(&nearest, bw_inherits_field.key);
    if (kind->may_disable && prefix == 0)
        bw_nearest_offer(&nearest, bw_enabled_field.key);
    return nearest;
}

static const bw_field *field_in_other_section(const bw_schema *schema, const char *key)
{
    for (int32_t i = 0; i < schema->field_count; i++)
        if (strcmp(last_part(schema->fields[i].key), last_part(key)) == 0)
            return &schema->fields[i];
    return NULL;
}

static void explain_unknown(const applier *apply, const char *key, const bw_doc_node *node,
                            bw_error *advice)
{
    const bw_table_kind *kind = apply->record->kind;
    const bw_nearest nearest = nearest_sibling(apply, key, strlen(key) - strlen(node->key));
    const bw_field *misplaced =
        node->kind == BW_DOC_MAP ? NULL : field_in_other_section(kind->schema, key);
    if (strcmp(last_part(key), bw_inherits_field.key) == 0)
        bw_error_set(advice, "; %s",
                     kind->inherits ? "move it above the first section" : "only skills inherit");
    else if (kind->may_disable && strcmp(last_part(key), bw_enabled_field.key) == 0)
        bw_error_set(advice, "; move it above the first section");
    else if (kind->may_disable && bw_starts_with(last_part(key), "disable"))
        bw_error_set(advice, "; to take this out of the game, set enabled to no");
    else if (strcmp(key, kind->name) == 0 || (*key && strcmp(key, apply->record->name) == 0))
        bw_error_set(advice, "; the file's name says that already, so remove this heading");
    else if (strcmp(node->key, "<<") == 0)
        bw_error_set(advice, "; YAML's merge key is not supported, so write the values out");
    else if (misplaced && !apply->writer && !(bw_nearest_is_likely(&nearest) && strchr(key, '.')))
        bw_error_set(advice, "; did you mean %s?", misplaced->key);
    else if (misplaced && apply->writer && strchr(misplaced->key, '.'))
        bw_error_set(advice,
                     kind->is_ini ? "; it belongs under [%.*s]" : "; indent it under \"%.*s:\"",
                     (int)(last_part(misplaced->key) - misplaced->key - 1), misplaced->key);
    else if (bw_nearest_is_likely(&nearest))
        bw_error_set(advice, "%s", bw_did_you_mean(&nearest).chars);
    else if (misplaced)
        bw_error_set(advice, "; write it as %s, outside any section", misplaced->key);
    else
        bw_error_set(advice, "; \"brainworks show %s\" lists the settings", kind->name);
}

static void refuse_unknown(const applier *apply, const char *key, const bw_doc_node *node)
{
    bw_error advice = { "" };
    if (!bw_diagnostics_full(apply->draft->diagnostics))
        explain_unknown(apply, key, node, &advice);
    bw_diagnose(apply->draft->diagnostics, node->key_mark, "there is no %s \"%.80s\" in %s%s",
                node->kind == BW_DOC_MAP ? "section" : "setting", key, apply->record->kind->name,
                advice.message);
    apply->record->is_damaged = true;
}

/* Recursion is no deeper than the schema's keys. */
static void apply_node(const applier *apply, const char *section, const bw_doc_node *node)
{
    bw_draft_record *record = apply->record;
    const bw_schema *schema = record->kind->schema;
    const char *key =
        *section ? bw_pool_format(&apply->draft->pool, "%s.%s", section, node->key) : node->key;
    const int32_t index = bw_schema_find(schema, key);
    const bw_field *example = index == BW_NONE ? first_in_section(schema, key) : NULL;
    if (index != BW_NONE) {
        assign(apply, &schema->fields[index], &record->entries[index], node);
    } else if (record->kind->inherits && strcmp(key, bw_inherits_field.key) == 0) {
        assign(apply, &bw_inherits_field, &record->inherits, node);
    } else if (record->kind->may_disable && strcmp(key, bw_enabled_field.key) == 0) {
        assign(apply, &bw_enabled_field, &record->enabled, node);
    } else if (!example) {
        refuse_unknown(apply, key, node);
    } else if (node->kind == BW_DOC_LIST || *node->text || !apply->writer) {
        bw_diagnose(apply->draft->diagnostics, node->key_mark,
                    "%s is a section and takes no value; set something in it, such as %s", key,
                    example->key);
    } else {
        for (int32_t i = 0; i < node->count; i++)
            apply_node(apply, key, &node->children[i]);
    }
}

void bw_draft_apply_file(bw_draft *draft, const bw_table_file *file)
{
    const int32_t index = bw_draft_find(draft, file->table, file->name);
    bw_draft_record *record = &draft->tables[file->table].items[index];
    if (!file->bytes.data) {
        record->is_damaged = true;
        return;
    }
    if (file->bytes.size == 0)
        bw_warn(draft->diagnostics, (bw_source_span){ .file = file->path },
                "this file is empty, so it changes nothing; has it been saved?");
    bw_document document;
    const bool whole =
        record->kind->is_ini
            ? bw_document_parse_ini(file->path, &file->bytes, &document, draft->diagnostics)
            : bw_document_parse_yaml(file->path, &file->bytes, &document, draft->diagnostics);
    record->is_damaged = record->is_damaged || !whole;
    const applier apply = { draft, file->table, record, file->path, file, false };
    for (int32_t i = 0; i < document.root.count; i++)
        apply_node(&apply, "", &document.root.children[i]);
    bw_document_free(&document);
}

/** What is left of a --set, as its name is taken apart. */
typedef struct set_reader {
    const char *set, *at, *sign;
    bw_source_span mark; /**< Of the part last taken. */
} set_reader;

static const char *take_until(set_reader *reader, const char *end, bw_pool *pool)
{
    const size_t length = (size_t)(end - reader->at);
    const char *part = bw_fold_name(pool, reader->at, length);
    reader->mark.column = 1 + bw_utf8_count(reader->set, (size_t)(reader->at - reader->set));
    reader->mark.width = bw_utf8_count(reader->at, length);
    reader->at = end + (end < reader->sign);
    return part;
}

static const char *take_part(set_reader *reader, bw_pool *pool)
{
    return take_until(reader, reader->at + strcspn(reader->at, ".="), pool);
}

/* People leave the table out, as in `rocket.damage`. Returns the first that has the name. */
static const char *table_holding(const bw_draft *draft, const char *name)
{
    for (int table = 0; table < BW_TABLE_COUNT; table++) {
        const bw_table_kind *kind = &bw_table_kinds[table];
        if (kind->noun ? bw_draft_find(draft, (bw_table_id)table, name) != BW_NONE
                       : first_in_section(kind->schema, name) != NULL)
            return kind->name;
    }
    return NULL;
}

static bool take_table(bw_draft *draft, set_reader *reader, bw_table_id *table)
{
    const char *names[BW_TABLE_COUNT + 1] = { NULL };
    for (int i = 0; i < BW_TABLE_COUNT; i++)
        names[i] = bw_table_kinds[i].name;
    int32_t index;
    bw_error err;
    const char *first = take_part(reader, &draft->pool);
    if (!bw_word_read(first, names, &index, &err)) {
        const char *holder = table_holding(draft, first);
        if (holder)
            bw_error_set(&err, "this has none; did you mean %s.%.200s?", holder, reader->set);
        bw_diagnose(draft->diagnostics, reader->mark, "a full name starts with its table, and %s",
                    err.message);
        return false;
    }
    *table = (bw_table_id)index;
    return true;
}

/* A mistake in the key or the value is the same for every record, so it is reported once. */
static void apply_to_matches(applier apply, const char *pattern, bw_source_span at,
                             const bw_doc_node *node)
{
    bw_draft *draft = apply.draft;
    const int32_t errors = draft->diagnostics->errors;
    for (int32_t i = 0; i < draft->tables[apply.table].count; i++) {
        bw_draft_record *record = &draft->tables[apply.table].items[i];
        if (draft->diagnostics->errors == errors && fnmatch(pattern, record->name, 0) == 0) {
            apply.record = record;
            apply_node(&apply, "", node);
        }
    }
    const bw_table_kind *kind = &bw_table_kinds[apply.table];
    if (!apply.record)
        bw_diagnose(draft->diagnostics, at,
                    "no %s has a name like \"%.80s\"; \"brainworks show %s\" lists them",
                    kind->noun, pattern, kind->name);
}

void bw_draft_apply_set(bw_draft *draft, const char *set)
{
    set_reader reader = { set, set, strchr(set, '='), { .file = "--set", .source = set } };
    if (!reader.sign) {
        bw_diagnose(draft->diagnostics, reader.mark, "there is no value; write NAME=VALUE");
        return;
    }
    applier apply = { .draft = draft, .path = reader.mark.file };
    if (!take_table(draft, &reader, &apply.table))
        return;
    const bw_table_kind *kind = &bw_table_kinds[apply.table];
    const char *name = kind->noun ? take_part(&reader, &draft->pool) : "";
    const bw_source_span name_mark = reader.mark;
    apply.is_wildcard = strchr(name, '*') != NULL;
    if (!apply.is_wildcard) {
        const int32_t index = bw_draft_refer(draft, apply.table, name, name_mark);
        if (index == BW_NONE)
            return;
        apply.record = &draft->tables[apply.table].items[index];
    }
    bw_doc_node node = bw_doc_node_at(BW_DOC_SCALAR, reader.mark);
    node.key = take_until(&reader, reader.sign, &draft->pool);
    if (!*node.key) {
        bw_diagnose(draft->diagnostics, reader.mark,
                    "this name does not say which setting to change; add one, such as .%s",
                    kind->schema->fields[0].key);
        return;
    }
    node.key_mark = reader.mark;
    node.text = reader.sign + 1;
    node.mark.column = 1 + bw_utf8_count(set, (size_t)(node.text - set));
    node.mark.width = bw_utf8_count(node.text, strlen(node.text));
    bw_quoted quoted;
    if (bw_quoted_at(node.text, &quoted) && quoted.end && !*quoted.end)
        node.text = bw_pool_substring(&draft->pool, quoted.inside,
                                      (size_t)(quoted.inside_end - quoted.inside));
    if (apply.is_wildcard)
        apply_to_matches(apply, name, name_mark, &node);
    else
        apply_node(&apply, "", &node);
}
