import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './fields.module.css';

interface Labels {
  label: string;
  hint?: string;
}

interface FieldProps extends Labels {
  /** Lies over what follows the field, as a list of suggestions does. */
  popup?: ReactNode;
}

export function TextField({ label, hint, popup, ...input }: ComponentProps<'input'> & FieldProps) {
  return <Field {...{ label, hint, popup }} control={(own) => <input {...own} {...input} />} />;
}

export function TextArea({ label, hint, ...area }: ComponentProps<'textarea'> & Labels) {
  return <Field {...{ label, hint }} control={(own) => <textarea rows={4} {...own} {...area} />} />;
}

function Field(props: FieldProps & { control: (own: object) => ReactNode }) {
  const { label, hint, popup, control } = props;
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {control({ id, dir: 'auto', 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {popup}
    </div>
  );
}

type Scalar = string | number | boolean;

interface OptionsProps<Value> extends Labels {
  options: { value: Value; label: ReactNode; lang?: string }[];
}

/** A row of radio buttons. */
export function Choice<Value extends Scalar>({
  value,
  onChange,
  ...props
}: OptionsProps<Value> & { value: Value; onChange: (value: Value) => void }) {
  return <Options {...props} type="radio" chosen={[value]} onPress={onChange} />;
}

/** A row of check boxes. */
export function MultipleChoice<Value extends Scalar>({
  values,
  onChange,
  ...props
}: OptionsProps<Value> & { values: Value[]; onChange: (values: Value[]) => void }) {
  const toggle = (value: Value) =>
    onChange(values.includes(value) ? values.filter((one) => one !== value) : [...values, value]);
  return <Options {...props} type="checkbox" chosen={values} onPress={toggle} />;
}

function Options<Value extends Scalar>(
  props: OptionsProps<Value> & {
    type: 'radio' | 'checkbox';
    chosen: Value[];
    onPress: (value: Value) => void;
  },
) {
  const { label, options, hint, type, chosen, onPress } = props;
  const name = useId();
  return (
    <fieldset className={styles.field}>
      <legend>{label}</legend>
      <div className={styles.options}>
        {options.map((option) => (
          <label key={String(option.value)} className={styles.option} lang={option.lang}>
            <input
              type={type}
              name={name}
              checked={chosen.includes(option.value)}
              onChange={() => onPress(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

/** Fields, one under the other. */
export function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ReactNode }) {
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** An error message. Renders nothing without one. */
export function FormError({ children }: { children: string | undefined }) {
  if (!children) return null;
  return (
    <p role="alert" className={styles.errorText}>
      {children}
    </p>
  );
}
