import { dragonOf, type DragonId } from '@turnstone/underlings';
import { DragonArt, EggArt } from '../art';
import styles from './hatchling.module.css';

/** A dragon, with the shell that motion shows it breaking out of. Both fill one cell of a grid. */
export function Hatchling({ id }: { id: DragonId }) {
  const dragon = dragonOf(id);
  return (
    <>
      <span className={styles.layer} data-hatchling>
        <DragonArt dragon={dragon} />
      </span>
      <span className={styles.layer} data-shell>
        <EggArt dragon={dragon} cracked />
      </span>
    </>
  );
}
