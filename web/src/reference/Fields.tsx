import { Badge, Text } from '@mantine/core';

import { fieldsOf, typeOf, type ApiDocument, type Field } from './document';
import { Expandable } from './Expandable';
import { useReferenceText } from './locales';
import classes from './reference.module.css';

function FieldLine({ field }: { field: Field }) {
  const t = useReferenceText();
  return (
    <>
      <span className={classes.name}>{field.name}</span>{' '}
      <Text span size="xs" ff="monospace">
        {typeOf(field.schema)}
      </Text>{' '}
      {field.required && (
        <Badge component="span" color="gray">
          {t('required')}
        </Badge>
      )}
      <span className={classes.note} lang="en">
        {field.description}
      </span>
    </>
  );
}

/** A field with fields of its own opens to show them. */
export function Fields({ document, fields }: { document: ApiDocument; fields: Field[] }) {
  return fields.map((field) => {
    const inner = fieldsOf(document, field.schema);
    const line = <FieldLine field={field} />;
    return inner.length > 0 ? (
      <Expandable key={field.name} summary={line}>
        <Fields document={document} fields={inner} />
      </Expandable>
    ) : (
      <div key={field.name} className={classes.entry}>
        {line}
      </div>
    );
  });
}
