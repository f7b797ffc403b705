#include "plugin/characters.h"

#include <stdlib.h>
#include <string.h>

#include "plugin/identity.h"
#include "tables/parse/document.h"

typedef bool entry_check(const char *text, bw_error *err);

static bool check_model(const char *model, bw_error *err)
{
    if (*model && strlen(model) <= BW_LONGEST_WORD && bw_is_info_safe(model))
        return true;
    return BW_FAIL(err, "write a model as NAME or NAME/SKIN, in at most %d characters",
                   BW_LONGEST_WORD);
}

static void read_list(const bw_doc_node *list, entry_check *check, bw_pool *pool, bw_names *out,
                      bw_diagnostics *diagnostics)
{
    if (!list || !bw_doc_expect(list, BW_DOC_LIST, diagnostics))
        return;
    for (int32_t i = 0; i < list->count; i++) {
        const bw_doc_node *entry = &list->children[i];
        bw_error err;
        if (!bw_doc_expect(entry, BW_DOC_SCALAR, diagnostics))
            continue;
        if (check(entry->text, &err))
            BW_PUSH(*out, bw_pool_string(pool, entry->text));
        else
            bw_diagnose(diagnostics, entry->mark, "%s", err.message);
    }
}

void bw_characters_load(const char *data_dir, bw_characters *out, bw_diagnostics *diagnostics)
{
    static const char *const keys[] = { "names", "models", NULL };
    *out = (bw_characters){ 0 };
    bw_document document;
    bw_document_read_yaml(bw_pool_format(&out->pool, "%s/server/characters.yaml", data_dir),
                          &document, diagnostics);
    bw_doc_expect_keys(&document.root, keys, diagnostics);
    read_list(bw_doc_find(&document.root, "names"), bw_player_name_check, &out->pool, &out->names,
              diagnostics);
    read_list(bw_doc_find(&document.root, "models"), check_model, &out->pool, &out->models,
              diagnostics);
    bw_document_free(&document);
}

void bw_characters_free(bw_characters *characters)
{
    free(characters->names.items);
    free(characters->models.items);
    bw_pool_free(&characters->pool);
    *characters = (bw_characters){ 0 };
}
