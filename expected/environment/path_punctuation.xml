<case title="Spaces, parentheses, an apostrophe and an accent in PATH do not break the compiler">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <path entry="Zoë's tools (x86)"/>
  </build>
  <builds/>
  <output is="started" needs-gpu="no"/>
  <output is="result=42"/>
</case>
