import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './fields.module.css';

interface TextFieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: string;
  /** Lies over what follows the field, as a list of suggestions does. */
  popup?: ReactNode;
}

export function TextField({ label, hint, popup, ...input }: TextFieldProps) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input id={id} dir="auto" aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {popup}
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: { value: Value; label: ReactNode; lang?: string }[];
  value: Value;
  onChange: (value: Value) => void;
  hint?: string;
}

/** A row of radio buttons. */
export function Choice<Value extends string | number | boolean>(props: ChoiceProps<Value>) {
  const { label, options, value, onChange, hint } = props;
  const name = useId();
  return (
    <fieldset className={styles.field}>
      <legend>{label}</legend>
      <div className={styles.options}>
        {options.map((option) => (
          <label key={String(option.value)} className={styles.option} lang={option.lang}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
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
