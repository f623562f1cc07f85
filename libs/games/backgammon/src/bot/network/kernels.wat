;; The network's arithmetic, four numbers at a time. `npm run train -- --compile` compiles it.
;;
;; Numbers are 32-bit floats, and all addresses and sizes are in bytes. A matrix has one row of
;; $width for each input, and $width is a multiple of 128. Most inputs are 0, so they come as a list
;; of the others, from $list up to $end: 8 bytes each, for the row's index and the input's value.
(module
  (import "network" "memory" (memory 1))

  ;; $to = $from + the listed rows, each times its value. 32 sums at a time stay in registers.
  (func (export "addRows")
    (param $list i32) (param $end i32) (param $matrix i32) (param $width i32)
    (param $from i32) (param $to i32)
    (local $stop i32) (local $entry i32) (local $row i32) (local $value v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (local.set $stop (i32.add (local.get $to) (local.get $width)))
    (loop $columns
      (local.set $a (v128.load offset=0 (local.get $from)))
      (local.set $b (v128.load offset=16 (local.get $from)))
      (local.set $c (v128.load offset=32 (local.get $from)))
      (local.set $d (v128.load offset=48 (local.get $from)))
      (local.set $e (v128.load offset=64 (local.get $from)))
      (local.set $f (v128.load offset=80 (local.get $from)))
      (local.set $g (v128.load offset=96 (local.get $from)))
      (local.set $h (v128.load offset=112 (local.get $from)))
      (local.set $entry (local.get $list))
      (block $done
        (loop $entries
          (br_if $done (i32.ge_u (local.get $entry) (local.get $end)))
          (local.set $row
            (i32.add (local.get $matrix) (i32.mul (i32.load (local.get $entry)) (local.get $width))))
          (local.set $value (v128.load32_splat offset=4 (local.get $entry)))
          (local.set $a (f32x4.add (local.get $a)
            (f32x4.mul (local.get $value) (v128.load offset=0 (local.get $row)))))
          (local.set $b (f32x4.add (local.get $b)
            (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $row)))))
          (local.set $c (f32x4.add (local.get $c)
            (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $row)))))
          (local.set $d (f32x4.add (local.get $d)
            (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $row)))))
          (local.set $e (f32x4.add (local.get $e)
            (f32x4.mul (local.get $value) (v128.load offset=64 (local.get $row)))))
          (local.set $f (f32x4.add (local.get $f)
            (f32x4.mul (local.get $value) (v128.load offset=80 (local.get $row)))))
          (local.set $g (f32x4.add (local.get $g)
            (f32x4.mul (local.get $value) (v128.load offset=96 (local.get $row)))))
          (local.set $h (f32x4.add (local.get $h)
            (f32x4.mul (local.get $value) (v128.load offset=112 (local.get $row)))))
          (local.set $entry (i32.add (local.get $entry) (i32.const 8)))
          (br $entries)))
      (v128.store offset=0 (local.get $to) (local.get $a))
      (v128.store offset=16 (local.get $to) (local.get $b))
      (v128.store offset=32 (local.get $to) (local.get $c))
      (v128.store offset=48 (local.get $to) (local.get $d))
      (v128.store offset=64 (local.get $to) (local.get $e))
      (v128.store offset=80 (local.get $to) (local.get $f))
      (v128.store offset=96 (local.get $to) (local.get $g))
      (v128.store offset=112 (local.get $to) (local.get $h))
      (local.set $matrix (i32.add (local.get $matrix) (i32.const 128)))
      (local.set $from (i32.add (local.get $from) (i32.const 128)))
      (local.set $to (i32.add (local.get $to) (i32.const 128)))
      (br_if $columns (i32.lt_u (local.get $to) (local.get $stop)))))

  ;; Lists the sums that are above 0, as the next layer's inputs, and returns the list's end. Every
  ;; sum is written and only some are kept, since a branch here could not be predicted.
  (func (export "listPositive") (param $sums i32) (param $width i32) (param $list i32) (result i32)
    (local $index i32) (local $bits i32)
    (local.set $width (i32.add (local.get $sums) (local.get $width)))
    (loop $each
      (local.set $bits (i32.load (local.get $sums)))
      (i32.store (local.get $list) (local.get $index))
      (i32.store offset=4 (local.get $list) (local.get $bits))
      ;; A float is above 0 exactly when its bits are, read as a signed integer.
      (local.set $list
        (i32.add (local.get $list) (i32.shl (i32.gt_s (local.get $bits) (i32.const 0)) (i32.const 3))))
      (local.set $index (i32.add (local.get $index) (i32.const 1)))
      (local.set $sums (i32.add (local.get $sums) (i32.const 4)))
      (br_if $each (i32.lt_u (local.get $sums) (local.get $width))))
    (local.get $list))

  ;; For training: adds $errors, times its value, to each listed row.
  (func (export "addToRows")
    (param $list i32) (param $end i32) (param $matrix i32) (param $width i32) (param $errors i32)
    (local $stop i32) (local $entry i32) (local $row i32) (local $value v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $stop (i32.add (local.get $errors) (local.get $width)))
    (loop $columns
      (local.set $a (v128.load offset=0 (local.get $errors)))
      (local.set $b (v128.load offset=16 (local.get $errors)))
      (local.set $c (v128.load offset=32 (local.get $errors)))
      (local.set $d (v128.load offset=48 (local.get $errors)))
      (local.set $entry (local.get $list))
      (block $done
        (loop $entries
          (br_if $done (i32.ge_u (local.get $entry) (local.get $end)))
          (local.set $row
            (i32.add (local.get $matrix) (i32.mul (i32.load (local.get $entry)) (local.get $width))))
          (local.set $value (v128.load32_splat offset=4 (local.get $entry)))
          (v128.store offset=0 (local.get $row) (f32x4.add
            (v128.load offset=0 (local.get $row)) (f32x4.mul (local.get $value) (local.get $a))))
          (v128.store offset=16 (local.get $row) (f32x4.add
            (v128.load offset=16 (local.get $row)) (f32x4.mul (local.get $value) (local.get $b))))
          (v128.store offset=32 (local.get $row) (f32x4.add
            (v128.load offset=32 (local.get $row)) (f32x4.mul (local.get $value) (local.get $c))))
          (v128.store offset=48 (local.get $row) (f32x4.add
            (v128.load offset=48 (local.get $row)) (f32x4.mul (local.get $value) (local.get $d))))
          (local.set $entry (i32.add (local.get $entry) (i32.const 8)))
          (br $entries)))
      (local.set $matrix (i32.add (local.get $matrix) (i32.const 64)))
      (local.set $errors (i32.add (local.get $errors) (i32.const 64)))
      (br_if $columns (i32.lt_u (local.get $errors) (local.get $stop)))))

  ;; For training: the error of each listed input, its row's dot product with $errors, goes to $to.
  (func (export "passBack")
    (param $list i32) (param $end i32) (param $matrix i32) (param $width i32)
    (param $errors i32) (param $to i32)
    (local $row i32) (local $column i32) (local $sum v128)
    (block $done
      (loop $entries
        (br_if $done (i32.ge_u (local.get $list) (local.get $end)))
        (local.set $row
          (i32.add (local.get $matrix) (i32.mul (i32.load (local.get $list)) (local.get $width))))
        (local.set $sum (v128.const f32x4 0 0 0 0))
        (local.set $column (i32.const 0))
        (loop $columns
          (local.set $sum (f32x4.add (local.get $sum) (f32x4.mul
            (v128.load (i32.add (local.get $row) (local.get $column)))
            (v128.load (i32.add (local.get $errors) (local.get $column))))))
          (local.set $column (i32.add (local.get $column) (i32.const 16)))
          (br_if $columns (i32.lt_u (local.get $column) (local.get $width))))
        (f32.store (i32.add (local.get $to) (i32.shl (i32.load (local.get $list)) (i32.const 2)))
          (f32.add
            (f32.add (f32x4.extract_lane 0 (local.get $sum)) (f32x4.extract_lane 1 (local.get $sum)))
            (f32.add (f32x4.extract_lane 2 (local.get $sum)) (f32x4.extract_lane 3 (local.get $sum)))))
        (local.set $list (i32.add (local.get $list) (i32.const 8)))
        (br $entries))))

  ;; For training: one step of Adam, which also shrinks the weights to $keep of what they were and
  ;; clears the gradients. Three blocks of $size follow each other from $gradient: the gradients,
  ;; their running means and their running mean squares.
  (func (export "descend")
    (param $weight i32) (param $gradient i32) (param $size i32) (param $rate f32) (param $keep f32)
    (local $stop i32) (local $meanAt i32) (local $squareAt i32)
    (local $slope v128) (local $mean v128) (local $square v128)
    (local.set $stop (i32.add (local.get $weight) (local.get $size)))
    (loop $each
      (local.set $meanAt (i32.add (local.get $gradient) (local.get $size)))
      (local.set $squareAt (i32.add (local.get $meanAt) (local.get $size)))
      (local.set $slope (v128.load (local.get $gradient)))
      (local.set $mean (f32x4.add
        (f32x4.mul (v128.load (local.get $meanAt)) (f32x4.splat (f32.const 0.9)))
        (f32x4.mul (local.get $slope) (f32x4.splat (f32.const 0.1)))))
      (local.set $square (f32x4.add
        (f32x4.mul (v128.load (local.get $squareAt)) (f32x4.splat (f32.const 0.999)))
        (f32x4.mul (f32x4.mul (local.get $slope) (local.get $slope)) (f32x4.splat (f32.const 0.001)))))
      (v128.store (local.get $weight) (f32x4.sub
        (f32x4.mul (v128.load (local.get $weight)) (f32x4.splat (local.get $keep)))
        (f32x4.div
          (f32x4.mul (local.get $mean) (f32x4.splat (local.get $rate)))
          (f32x4.sqrt (f32x4.add (local.get $square) (f32x4.splat (f32.const 1e-8)))))))
      (v128.store (local.get $gradient) (v128.const f32x4 0 0 0 0))
      (v128.store (local.get $meanAt) (local.get $mean))
      (v128.store (local.get $squareAt) (local.get $square))
      (local.set $weight (i32.add (local.get $weight) (i32.const 16)))
      (local.set $gradient (i32.add (local.get $gradient) (i32.const 16)))
      (br_if $each (i32.lt_u (local.get $weight) (local.get $stop))))))
